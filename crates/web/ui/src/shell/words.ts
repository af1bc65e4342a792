// The words of the frame around the pages.
import { club } from '../api/club.svelte';
import { catalogue } from '../i18n/language.svelte';

export const words = catalogue({
  en: {
    club: 'Qishe',
    navigation: 'Main',
    sections: {
      play: 'Play',
      hall: 'Hall',
      tournaments: 'Events',
      masters: 'Masters',
      records: 'Records',
      study: 'Study',
      puzzles: 'Puzzles',
      learn: 'Learn',
    },
    titles: {
      rules: 'Rules',
      classes: 'Classes',
      login: 'Log in',
      register: 'Register',
      account: 'Account',
      profile: 'Profile',
      leaderboard: 'Leaderboard',
      console: 'Console',
      about: 'About',
    },
    menu: 'Your menu',
    announcement: 'Announcement',
    dismiss: 'Dismiss the announcement',
    otherLanguage: '中文',
    settings: 'Settings',
    notFound: 'There is no such page',
    notFoundHelp: 'The link may be cut short or mistyped.',
    broken: 'This page could not be shown',
    brokenHelp: 'The club may be out of reach, or newly updated. Your games are safe.',
    reload: 'Reload',
    home: 'Choose a game',
  },
  zh: {
    club: '棋社',
    navigation: '主导航',
    sections: {
      play: '对弈',
      hall: '大厅',
      tournaments: '比赛',
      masters: '名家',
      records: '棋谱',
      study: '研习',
      puzzles: '做题',
      learn: '学棋',
    },
    titles: {
      rules: '规则',
      classes: '班级',
      login: '登录',
      register: '注册',
      account: '账号',
      profile: '个人主页',
      leaderboard: '排行榜',
      console: '管理台',
      about: '关于',
    },
    menu: '个人菜单',
    announcement: '公告',
    dismiss: '关闭公告',
    otherLanguage: 'English',
    settings: '设置',
    notFound: '没有这个页面',
    notFoundHelp: '链接可能不完整，或者输错了。',
    broken: '页面打不开',
    brokenHelp: '可能连不上棋社，也可能棋社刚刚更新。你的对局都还在。',
    reload: '重新加载',
    home: '去下一盘',
  },
});

export function clubName(): string {
  return club.settings?.name || words().club;
}
