// The words of selecting several records.
import { catalogue } from '../../i18n/language.svelte';

const records = (count: number) => `${count} ${count === 1 ? 'record' : 'records'}`;

export const words = catalogue({
  en: {
    bar: 'Selected records',
    count: (count: number) => `${count} selected`,
    tooMany: (most: number) => `Select ${most} records at most.`,
    all: 'Select all shown',
    first: (count: number) => `Select the first ${count}`,
    none: 'Select none',
    stop: 'Stop selecting',
    actions: { list: 'List', unlist: 'Unlist', delete: 'Delete' },
    put: 'Add to a collection',
    export: 'Export',
    exportTitle: (count: number) => `Export ${records(count)}`,
    exportHelp:
      'They come in one file. JSON holds everything and can be imported again. Records of a single game also come in a format for other programs.',
    notYours: 'Other people’s records and games played at the club stay as they are.',
    deleteTitle: (count: number) => `Delete ${records(count)}?`,
    deleteText: (rest: string) => `They go to your bin for 30 days. ${rest}`,
    done: {
      list: (count: number) => `${records(count)} listed in the club’s records.`,
      unlist: (count: number) => `${records(count)} unlisted.`,
      delete: (count: number) => `${records(count)} moved to the bin.`,
    },
  },
  zh: {
    bar: '已选棋谱',
    count: (count) => `已选 ${count} 份`,
    tooMany: (most) => `一次最多选 ${most} 份。`,
    all: '全选已显示的',
    first: (count) => `选择前 ${count} 份`,
    none: '全不选',
    stop: '退出多选',
    actions: { list: '公开', unlist: '取消公开', delete: '删除' },
    put: '加入棋谱集',
    export: '导出',
    exportTitle: (count) => `导出 ${count} 份棋谱`,
    exportHelp:
      '合成一个文件。JSON 保留全部内容，可以再导入；同一棋种的棋谱还可以导出为别的软件能打开的格式。',
    notYours: '别人的棋谱和在棋社下的对局不受影响。',
    deleteTitle: (count) => `删除 ${count} 份棋谱？`,
    deleteText: (rest) => `它们会在回收站保留 30 天。${rest}`,
    done: {
      list: (count) => `已公开 ${count} 份棋谱。`,
      unlist: (count) => `已取消公开 ${count} 份棋谱。`,
      delete: (count) => `已把 ${count} 份棋谱移到回收站。`,
    },
  },
});
