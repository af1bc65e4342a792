// The words of the bin.
import { catalogue } from '../../i18n/language.svelte';

export const words = catalogue({
  en: {
    title: 'Bin',
    help: 'A deleted record can be brought back for 30 days. Until then it counts against your space.',
    nothing: 'The bin is empty.',
    back: 'My records',
    keptUntil: (day: string) => `Kept until ${day}`,
    restore: 'Bring back',
    restoreAll: 'Bring all back',
    restored: 'Brought back:',
    purging: {
      title: 'Delete this record for good?',
      text: 'It cannot be brought back.',
      yes: 'Delete for good',
    },
    emptying: {
      title: 'Empty the bin?',
      text: 'Its records cannot be brought back.',
      yes: 'Empty the bin',
    },
    clearing: {
      title: 'Delete all your imports?',
      text: 'They go to the bin for 30 days. The games that you played or saved stay.',
      yes: 'Delete my imports',
    },
  },
  zh: {
    title: '回收站',
    help: '删除的棋谱 30 天内可以恢复，在此期间仍占用你的空间。',
    nothing: '回收站是空的。',
    back: '我的棋谱',
    keptUntil: (day) => `保留至 ${day}`,
    restore: '恢复',
    restoreAll: '全部恢复',
    restored: '已恢复：',
    purging: { title: '彻底删除这份棋谱？', text: '删除后无法恢复。', yes: '彻底删除' },
    emptying: { title: '清空回收站？', text: '其中的棋谱将无法恢复。', yes: '清空回收站' },
    clearing: {
      title: '删除你导入的全部棋谱？',
      text: '它们会在回收站保留 30 天。你下过和保存的棋谱不受影响。',
      yes: '删除我导入的棋谱',
    },
  },
});
