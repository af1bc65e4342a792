<!-- The board itself, on which the teacher moves, sets pieces up and draws. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PageView } from '../api/types';
  import DrawingBoard from '../board/drawing/DrawingBoard.svelte';
  import { touched } from '../editor/draft';
  import { GAME } from '../games/games';
  import { preferences } from '../settings/preferences.svelte';
  import { playSound } from '../sound/effects';
  import { forFirstMover } from '../study/evaluation';
  import EvaluationBar from '../study/EvaluationBar.svelte';
  import { adviceOf } from '../study/score-text';
  import AnswerLayer from './AnswerLayer.svelte';
  import { boardOf, draftOf } from './position';
  import type { Teaching } from './teaching.svelte';
  import type { Tools } from './tools.svelte';

  interface Props {
    teaching: Teaching;
    tools: Tools;
    page: PageView;
    aspect: number;
  }

  let { teaching, tools, page, aspect }: Props = $props();

  let preview = $state<string | null>(null);

  const { game, view, question } = $derived(page);
  const { lines } = $derived(tools.engine);
  const shown = $derived(boardOf(page));
  const draft = $derived(teaching.unsentDraft ?? draftOf(page));
  const odds = $derived(view && forFirstMover(game, view.turn, lines[0]?.odds));
  const played = $derived(view?.moves.length ?? 0);

  let heard = untrack(() => played);
  $effect(() => {
    if (played === heard + 1)
      untrack(() => playSound(GAME[game].movesPieces ? 'wood' : 'stone', preferences.soundVolume));
    heard = played;
  });

  function onmove(move: string) {
    if (view) teaching.command({ type: 'move', move });
    else teaching.place(touched(draft, tools.brush, move));
  }
</script>

<DrawingBoard
  {...shown}
  cells={view ? shown.cells : draft.cells}
  mover={view?.turn ?? draft.turn}
  setting={view ? undefined : tools.brush === 'move' ? 'moving' : 'placing'}
  confirmTaps={view !== null && preferences.confirmTaps}
  markup={teaching.marks}
  advice={view ? adviceOf(game, view.turn, lines) : undefined}
  pen={tools.pen}
  bind:preview
  {onmove}
  onstroke={(stroke) => teaching.draw(stroke)}
>
  {#snippet overlay(grid)}
    {#if question}<AnswerLayer {grid} cells={shown.cells} {question} />{/if}
  {/snippet}
</DrawingBoard>
{#if odds}<EvaluationBar {game} {odds} {aspect} />{/if}
