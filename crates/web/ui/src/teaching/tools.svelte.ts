// What a teacher has in hand or has opened. None of it reaches the pupils' screens.
import type { Pen } from '../board/drawing/sketch';
import { BRUSHES, type Brush } from '../editor/draft';
import { EngineLines } from './engine-lines.svelte';
import type { Teaching } from './teaching.svelte';

export type DialogName = 'menu' | 'pages' | 'add' | 'hand' | 'comment' | 'save' | 'take-back';

export class Tools {
  dialog = $state<DialogName | null>(null);
  pen = $state.raw<Pen | null>(null);
  readonly engine = new EngineLines();

  private readonly game = $derived.by(() => this.teaching.page?.game);
  brush: Brush = $derived((this.game && BRUSHES[this.game][0]) ?? 'erase');

  /** The board is on a projector, so the moves are hidden again for each page and each question. */
  private readonly occasion = $derived.by(() => {
    const { view, isAsking } = this.teaching;
    return `${view?.page} ${view?.pages.length} ${isAsking}`;
  });
  showsMoves = $derived.by(() => (void this.occasion, false));

  constructor(private readonly teaching: Teaching) {}
}
