// The words of what is next for a person, which a stranger's first page does without.
import { catalogue } from '../i18n/language.svelte';

export const errandWords = catalogue({
  en: {
    called: 'They are waiting',
    lesson: 'Live lesson',
    running: 'Tournament under way',
    notBegun: 'Tournament yet to start',
    starts: (when: string) => `Starts at ${when}`,
    tomorrow: (time: string) => `${time} tomorrow`,
    requests: (count: number): string =>
      count === 1 ? 'Friend request' : `${count} friend requests`,
  },
  zh: {
    called: '对手在等你',
    lesson: '老师在讲课',
    running: '比赛进行中',
    notBegun: '比赛等待开始',
    starts: (when) => `${when} 开赛`,
    tomorrow: (time) => `明天 ${time}`,
    requests: (count) => (count === 1 ? '好友申请' : `${count} 条好友申请`),
  },
});
