// The words for a class's pupils, their accounts and their cards.
import { catalogue } from '../../i18n/language.svelte';
import { counted } from '../words';

export const words = catalogue({
  en: {
    pupils: 'Pupils',
    size: (pupils: number, online: number, absent: number) =>
      `${counted(pupils, 'pupil')} · ${online} online` +
      (absent > 0 ? ` · ${absent} yet to log in` : ''),
    none: 'There are no pupils yet. Add a roster, or open the class code.',
    noneLeft: 'There are no pupils in this class.',
    online: 'Online',
    neverCame: 'Never logged in',
    manage: 'Manage',
    renew: 'New cards',
    renewText: (names: string[]) =>
      `For those who have never logged in: ${names.join(', ')}. Their earlier cards stop working.`,
    changes: {
      rename: 'Rename',
      card: 'New card',
      move: 'Move to another class',
      add: 'Add to another class',
      release: 'Release',
      erase: 'Erase',
    },
    warnings: {
      rename: 'They log in with the new name and the same password.',
      card: 'Their password stops working, and they are logged out everywhere.',
      move: 'They leave this class, and keep their account, games and ratings.',
      add: 'They will be in both classes.',
      release:
        'They leave this class and keep the account. With no class left it is an ordinary one: anyone in the club can see them, play them and write to them, and you can no longer give them a card.',
      erase:
        'Their account, name, lines, ratings, records and homework go. Their opponents keep their games. This cannot be undone.',
    },
    newName: 'New name',
    eraseForGood: 'Erase for good',
    ownAccount: 'This account is the pupil’s own, so only they or an admin can change or erase it.',
    stillOnCard:
      'This pupil still uses the password on their card, which a teacher who does not teach that class may have kept. Have the pupil choose their own under Account, or ask the admin to move them.',
    noOtherClass: 'You have no other class.',
    applicants: (count: number) => `${count} waiting to join`,
    applicantsHelp: 'A code gets passed on. Admit only those whom you know.',
    admit: 'Admit',
    admitAll: 'Admit all',
    turnAway: 'Turn away',
    code: {
      title: 'Class code',
      help: 'For pupils who have an account of their own. You admit each one who asks.',
      open: 'Open a code',
      close: 'Close the code',
      until: (time: string) => `Works until ${time}`,
      link: 'Link for joining',
      scan: 'QR code for joining',
      staysHere: 'This link works only on this computer. The code works at any address.',
    },
    accounts: 'Add by roster',
    accountsHelp:
      'Paste the roster as you have it, a list or a spreadsheet’s columns, or open its file. Only classmates, their teachers and the admins can see a pupil, write to them or play them.',
    already: (count: number) => `Already in this class, and left out: ${count}.`,
    make: (count: number) => `Make ${counted(count, 'account')}`,
    progress: (done: number, total: number) => `Making cards: ${done} of ${total}`,
    failed: (count: number) => `${counted(count, 'name')} got no account`,
    failedHelp:
      'Change the name and try again. If the account is already the pupil’s, they can join by the class code.',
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
  },
  zh: {
    pupils: '学生',
    size: (pupils, online, absent) =>
      `${pupils} 名学生 · ${online} 人在线` + (absent > 0 ? ` · ${absent} 人还没登录过` : ''),
    none: '还没有学生。可以按名单添加，或者开启班级码。',
    noneLeft: '这个班里没有学生。',
    online: '在线',
    neverCame: '还没登录过',
    manage: '管理',
    renew: '补发登录卡',
    renewText: (names) => `补发给还没登录过的学生：${names.join('、')}。他们原来的登录卡会作废。`,
    changes: {
      rename: '改名',
      card: '补发登录卡',
      move: '转到别的班',
      add: '同时加入别的班',
      release: '移出班级',
      erase: '注销账号',
    },
    warnings: {
      rename: '学生以后用新名字登录，密码不变。',
      card: '原密码会失效，学生会在所有设备上退出登录。',
      move: '学生会离开本班，账号、对局和等级分都保留。',
      add: '学生会同时在两个班里。',
      release:
        '学生离开本班，账号保留。如果不在别的班里，就成为普通账号：棋社里的所有人都能看到这位学生，与其下棋、聊天，你也不能再补发登录卡。',
      erase:
        '学生的账号、名字、发言、等级分、棋谱和作业都会删除，对手的棋谱仍会保留。注销后无法恢复。',
    },
    newName: '新名字',
    eraseForGood: '永久注销',
    ownAccount: '这是学生自己的账号，只有本人或管理员能修改、注销。',
    stillOnCard:
      '这位学生还在用登录卡上的密码，而卡可能还留在不带那个班的老师手里。请让学生先到“账号”里改成自己的密码，或者请管理员来调班。',
    noOtherClass: '你没有别的班级。',
    applicants: (count) => `${count} 人申请加入`,
    applicantsHelp: '班级码可能被转发，请只同意你认识的人。',
    admit: '同意',
    admitAll: '全部同意',
    turnAway: '拒绝',
    code: {
      title: '班级码',
      help: '给已有账号的学生用。每个申请都要经你同意。',
      open: '开启班级码',
      close: '关闭班级码',
      until: (time) => `${time} 前有效`,
      link: '加入班级的链接',
      scan: '加入班级的二维码',
      staysHere: '这个链接只能在这台电脑上打开；班级码换了网址也能用。',
    },
    accounts: '按名单添加',
    accountsHelp:
      '名单照原样粘贴即可，也可以打开表格文件。只有同班同学、老师和管理员能看到学生、与学生聊天和下棋。',
    already: (count) => `有 ${count} 人已在这个班里，已略过。`,
    make: (count) => `创建 ${count} 个账号`,
    progress: (done, total) => `正在生成登录卡：${done} / ${total}`,
    failed: (count) => `${count} 个名字未能创建账号`,
    failedHelp: '请换个名字再试。如果那个账号本来就是这位学生的，可以让学生凭班级码加入。',
    cards: (count) => `${count} 张登录卡`,
    cardsHelp: '请现在打印或存为 PDF：关闭或刷新页面后，密码就看不到了。',
    cardsStayHere: '卡上的网址只能在这台电脑上打开；名字和密码换了网址也能用。',
    print: '打印',
    clear: { title: '收起登录卡？', text: '账号会保留，但密码不能再显示。', yes: '收起' },
    name: '名字',
    password: '密码',
    scan: '登录二维码',
  },
});
