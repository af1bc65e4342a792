// The words of playing without the club.
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    lede: 'With no connection you can still play the computer or a friend at this screen, analyse, and solve puzzles. What you finish goes to your account when the club is back in reach.',
    pocketLede: 'Everything here runs on this device, and your games stay in this browser.',
    ready: 'Everything is ready. You can go offline.',
    fetching: 'Fetching… Keep this page open for a moment.',
    partly: 'Some parts are not on this device yet.',
    fetchAll: 'Fetch everything',
    fetch: 'Fetch',
    isReady: 'Ready',
    update: 'A new version is ready. It takes over once all of this site’s tabs have been closed.',
    parts: {
      play: 'Every level, and analysis',
      masters: 'The masters',
      study: 'Puzzles, lessons and review',
    },
    insecure:
      'This browser cannot keep the site for offline use. That takes an address which begins with https.',
    single: 'One file to take away',
    singleHelp:
      'It holds all three games, and opens in a browser from a disk or a memory stick. Its games stay in that browser, and do not reach your account.',
    download: 'Download the file',
    outbox: 'Waiting for the club',
    nothingWaits: 'Nothing. The club has all that you have finished here.',
    waits: (games: number, others: number) =>
      [games && `Games: ${games}`, others && `Puzzles and exercises: ${others}`]
        .filter(Boolean)
        .join(' · '),
    willGo: 'They go by themselves when the club is in reach.',
    refused: (why: string) => `The club has not taken these, and they stay here. ${why}`,
    deliver: 'Send now',
    storage: 'Storage',
    persistent: 'The browser has agreed to keep what is stored here.',
    evictable:
      'The browser has not agreed to keep what is stored here, and may clear it when space runs short. Adding Qishe to the home screen usually helps.',
    used: (size: string) => `In use: ${size}`,
    records: 'Records on this device',
    noRecords: 'None yet. Every game that you finish on this device is kept here.',
    needsClub: 'This needs the club',
    needsClubHelp:
      'It will open by itself when the club is back in reach. Meanwhile you can play here.',
    pocketHelp: 'This copy of Qishe has no club behind it, but there is plenty to play.',
  },
  zh: {
    lede: '没有网络也能人机对弈、同屏对弈、分析和做题。连上棋社后，下完的棋和做题进度会自动存入你的账号。',
    pocketLede: '这里的一切都在本机运行，下过的棋保存在这个浏览器里。',
    ready: '都准备好了，断网也能下。',
    fetching: '正在下载，请先别关闭页面…',
    partly: '还有一些内容没有下载到本机。',
    fetchAll: '全部下载',
    fetch: '下载',
    isReady: '已就绪',
    update: '新版本已下载，关闭本站的所有标签页后生效。',
    parts: { play: '各级电脑与分析', masters: '名家', study: '做题、学棋与复盘' },
    insecure: '浏览器不能把这个网站保存到本机：网址要以 https 开头才行。',
    single: '单文件版',
    singleHelp:
      '一个文件装下三种棋，放在电脑或 U 盘里，用浏览器打开就能下。下过的棋只保存在那个浏览器里，不会存入你的账号。',
    download: '下载单文件版',
    outbox: '等待上传',
    nothingWaits: '没有。在本机完成的内容都已交给棋社。',
    waits: (games, others) =>
      [games && `${games} 盘棋`, others && `${others} 条做题和练习记录`]
        .filter(Boolean)
        .join(' · '),
    willGo: '连上棋社后会自动上传。',
    refused: (why) => `棋社没有收下，这些内容仍保留在本机。${why}`,
    deliver: '立即上传',
    storage: '存储',
    persistent: '浏览器已同意长期保留这里的数据。',
    evictable:
      '浏览器没有同意长期保留这里的数据，空间不足时可能会清除。把棋社添加到主屏幕通常可以解决。',
    used: (size) => `已用 ${size}`,
    records: '本机棋谱',
    noRecords: '还没有。在本机下完的棋都会保存在这里。',
    needsClub: '这里要连上棋社才能用',
    needsClubHelp: '连上棋社后会自动打开。现在可以先在本机下一盘。',
    pocketHelp: '这是不连棋社的单机版，先去下一盘吧。',
  },
});
