// The words for running a class.
import { catalogue } from '../../i18n/language.svelte';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const words = catalogue({
  en: {
    accounts: 'Accounts for a class',
    accountsHelp:
      'Paste the roster as you have it, a list or a spreadsheet’s columns, or open its file. Only classmates and admins can see a pupil, write to them or play them.',
    whichClass: 'Class',
    newClass: 'A new class',
    className: 'Name of the class',
    classOf: (pupil: string) => `The class of ${pupil}`,
    already: (count: number) => `Already in this class, and left out: ${count}.`,
    size: (pupils: number, absent: number) =>
      counted(pupils, 'pupil') + (absent > 0 ? ` · ${absent} yet to log in` : ''),
    pupils: 'Pupils',
    rename: 'Rename',
    renew: 'New cards',
    renewText: (names: string[]) =>
      `For those who have never logged in: ${names.join(', ')}. Their earlier cards stop working.`,
    make: (count: number) => `Make ${counted(count, 'account')}`,
    progress: (done: number, total: number) => `${done} of ${total} done`,
    failed: (count: number) => `${counted(count, 'name')} got no account`,
    failedHelp:
      'Change the name and try again. If the account is already the pupil’s, reset its password under People.',
    cards: (count: number) => counted(count, 'login card'),
    cardsHelp:
      'Print them or save them as a PDF now: the passwords are gone once this page is closed or reloaded.',
    cardsStayHere:
      'The address on these cards works only on this computer. The names and passwords work at any address.',
    print: 'Print',
    clear: {
      title: 'Put the cards away?',
      text: 'The accounts stay, but these passwords cannot be shown again.',
      yes: 'Put away',
    },
    name: 'Name',
    password: 'Password',
    scan: 'QR code for logging in',
    projector: 'Projector',
    projectorHelp:
      'A page for the big screen, with this code and the games as they are played: public ones, and those that pupils play alone.',
    openProjector: 'Open the projector page',
  },
  zh: {
    accounts: '为全班创建账号',
    accountsHelp:
      '名单照原样粘贴即可，也可以打开表格文件。只有同班同学和管理员能看到学生、与学生聊天和下棋。',
    whichClass: '班级',
    newClass: '新建班级',
    className: '班级名称',
    classOf: (pupil) => `${pupil}所在的班`,
    already: (count) => `有 ${count} 人已在这个班里，已略过。`,
    size: (pupils, absent) => `${pupils} 名学生` + (absent > 0 ? ` · ${absent} 人还没登录过` : ''),
    pupils: '学生',
    rename: '改名',
    renew: '补发登录卡',
    renewText: (names) => `补发给还没登录过的学生：${names.join('、')}。他们原来的登录卡会作废。`,
    make: (count) => `创建 ${count} 个账号`,
    progress: (done, total) => `已完成 ${done} / ${total}`,
    failed: (count) => `${count} 个名字未能创建账号`,
    failedHelp: '请换个名字再试。如果那个账号本来就是这位学生的，可以到“人员”里重置密码。',
    cards: (count) => `${count} 张登录卡`,
    cardsHelp: '请现在打印或存为 PDF：关闭或刷新页面后，密码就看不到了。',
    cardsStayHere: '卡上的网址只能在这台电脑上打开；名字和密码换了网址也能用。',
    print: '打印',
    clear: { title: '收起登录卡？', text: '账号会保留，但密码不能再显示。', yes: '收起' },
    name: '名字',
    password: '密码',
    scan: '登录二维码',
    projector: '投影',
    projectorHelp: '投到大屏幕上的页面：这个二维码，加上公开对局和学生单机对局的实况。',
    openProjector: '打开投影页面',
  },
});
