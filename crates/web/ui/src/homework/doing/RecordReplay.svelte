<!-- Steps through a record with its comments and marks. The end of its main line finishes the task. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { GAME } from '../../games/games';
  import { gameWords } from '../../games/words';
  import IconButton from '../../kit/IconButton.svelte';
  import { words as kitWords } from '../../kit/words';
  import { recordTitle } from '../../library/naming';
  import { sound } from '../../puzzles/playback.svelte';
  import { words as puzzleWords } from '../../puzzles/words';
  import Forks from '../../record/Forks.svelte';
  import { positionOnShow } from '../../record/position';
  import type { RecordViewer } from '../../record/viewer.svelte';
  import { words as recordWords } from '../../record/words';
  import { lettering } from '../../settings/lettering';
  import { notation, preferences } from '../../settings/preferences.svelte';
  import { plyText } from '../../table/score-sheet';
  import Shortcuts from '../../table/Shortcuts.svelte';
  import { words as tableWords } from '../../table/words';
  import { words } from '../words';
  import TaskLayout from './TaskLayout.svelte';
  import type { Work } from './work';

  let { work, viewer }: { work: Work; viewer: RecordViewer } = $props();

  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const { record, tree, node, shown, plies } = $derived(viewer);
  const position = $derived(positionOnShow(viewer));
  const forks = $derived(tree.children(node));
  const inVariation = $derived(viewer.departures.some((ply) => ply <= shown));
  const isAtEnd = $derived(shown === plies.length);
  const isThrough = $derived(isAtEnd && !inVariation);
  const saying = $derived.by(() => {
    const [ply, comment] = [plies[shown - 1], tree.comment(node)];
    if (!ply) return { title: recordTitle(record), detail: comment || w.replayHelp };
    const move = plyText(ply.move, ply, notation());
    return isThrough && work.cell.state === 'done'
      ? { title: `${move} · ${w.replayed}`, detail: comment, tone: 'good' as const }
      : { title: move, detail: comment };
  });

  async function report() {
    trouble = null;
    if (!work.isOver) await work.send({ kind: 'replayed' }).catch((error) => (trouble = error));
  }

  $effect(() => {
    if (isThrough) void untrack(report);
  });

  /** No move is passed over. */
  function show(count: number) {
    if (count > shown && !isAtEnd) sound(GAME[record.game].movesPieces ? 'wood' : 'stone');
    viewer.show(Math.min(count, shown + 1));
  }
</script>

<TaskLayout {work} {saying} {trouble}>
  {#snippet standing()}<span>{shown} / {plies.length}</span>{/snippet}
  {#snippet board()}
    <Board
      {...position}
      label={tableWords().board(gameWords().games[record.game])}
      numbers={preferences.moveNumbers ? position.numbers : {}}
      look={preferences.look}
      lettering={lettering()}
    />
  {/snippet}
  {#snippet actions()}
    <IconButton
      icon="back"
      label={puzzleWords().earlier}
      repeats
      disabled={shown === 0}
      onclick={() => show(shown - 1)}
    />
    {#if trouble}
      <button class="button primary" onclick={report}>{kitWords().retry}</button>
    {:else if isAtEnd && inVariation}
      <button class="button primary" onclick={() => viewer.backToMainLine()}>
        {recordWords().mainLine}
      </button>
    {:else}
      <!-- The last tap is shielded, since the way on then takes this button's place. -->
      <button
        class={['button', { primary: !work.isOver }]}
        data-repeats={shown + 1 < plies.length || undefined}
        disabled={isAtEnd}
        onclick={() => show(shown + 1)}
      >
        {puzzleWords().later}
      </button>
    {/if}
  {/snippet}
  {#snippet choices()}
    <div role="group" aria-label={recordWords().forks}>
      {#if forks.length > 1}<Forks {viewer} after={shown} nodes={forks} />{/if}
    </div>
  {/snippet}
</TaskLayout>

<Shortcuts {shown} onshow={show} onflip={() => (viewer.flipped = !viewer.flipped)} />

<style>
  /* It keeps its height where there is no choice, so that the board stays still. */
  div {
    display: flex;
    gap: 6px;
    height: 36px;
    overflow-x: auto;
  }
</style>
