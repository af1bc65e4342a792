// The words of the pen.
import { catalogue } from '../../i18n/language.svelte';

export const words = catalogue({
  en: {
    draw: 'Draw on the board',
    nibs: { arrow: 'Arrow', circle: 'Circle', label: 'Label' },
    help: {
      arrow: 'Drag, or tap both ends',
      circle: 'Tap a point',
    },
    text: 'Text of the label',
    clear: 'Clear the marks',
    done: 'Put the pen down',
  },
  zh: {
    draw: '在棋盘上标记',
    nibs: { arrow: '箭头', circle: '圆圈', label: '文字' },
    help: { arrow: '拖动，或点两端', circle: '点一下画圈' },
    text: '标记的文字',
    clear: '清除标记',
    done: '收起画笔',
  },
});
