<!-- The board of a record, on which either side may move, and anyone may draw. -->
<script lang="ts">
  import { judgeLine } from '../api/records';
  import type { View } from '../api/types';
  import type { Advice } from '../board/advice';
  import DrawingBoard from '../board/drawing/DrawingBoard.svelte';
  import type { Pen } from '../board/drawing/sketch';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import { words } from '../table/words';
  import { soundMoves } from './move-sound.svelte';
  import { positionOnShow } from './position';
  import type { RecordViewer } from './viewer.svelte';

  interface Props {
    viewer: RecordViewer;
    advice: Advice;
    pen?: Pen | null;
  }

  let { viewer, advice, pen = null }: Props = $props();

  /** Someone who is leafing through the moves needs no legal ones. */
  const SETTLE_MS = 150;

  let view = $state.raw<View | null>(null);
  let preview = $state<string | null>(null);

  const { game } = $derived(viewer.record);
  const position = $derived(positionOnShow(viewer));
  const played = $derived(viewer.played.join());
  const turn = $derived.by(() => {
    const before = viewer.plies[viewer.shown - 1]?.side;
    const after = before && GAME[game].colours.find((colour) => colour !== before);
    return view?.turn ?? viewer.plies[viewer.shown]?.side ?? after ?? null;
  });

  $effect.pre(() => {
    void played;
    view = null;
    let wanted = true;
    // Without an answer the board only lacks its aids: a move that is made is judged anyway.
    const ask = () => judgeLine(viewer.request()).then((judged) => wanted && (view = judged));
    const timer = setTimeout(() => ask().catch(() => {}), SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  soundMoves(
    () => game,
    () => viewer.shown,
  );
</script>

<DrawingBoard
  {...position}
  label={words().board(gameWords().games[game])}
  numbers={preferences.moveNumbers ? position.numbers : {}}
  mover={viewer.judging ? null : turn}
  legal={view?.legal}
  forbidden={preferences.aids ? view?.forbidden : []}
  aids={preferences.aids}
  look={preferences.look}
  lettering={lettering()}
  confirmTaps={preferences.confirmTaps}
  {advice}
  {pen}
  bind:preview
  onstroke={(stroke) => viewer.draw(stroke)}
  onmove={(move) => viewer.play(move)}
/>
