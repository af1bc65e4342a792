<!-- A puzzle of homework. It has no hints, and its answer waits until the other puzzles are over. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { PuzzleView } from '../../api/types';
  import { workPath } from '../../classes/paths';
  import PlaybackBoard from '../../puzzles/PlaybackBoard.svelte';
  import { sayingOf } from '../../puzzles/saying';
  import { Solving } from '../../puzzles/solving.svelte';
  import Stepper from '../../puzzles/Stepper.svelte';
  import { words as puzzleWords } from '../../puzzles/words';
  import TypedMove from '../../table/TypedMove.svelte';
  import { nextTask } from '../progress';
  import { words } from '../words';
  import TaskLayout from './TaskLayout.svelte';
  import { promised, type Work } from './work';

  let { work, first }: { work: Work; first: PuzzleView } = $props();

  const solving = new Solving(
    untrack(() => first),
    async ({ ply, action }) => {
      const { puzzle, tried } = await work.send(
        action.kind === 'move'
          ? { ...action, ply }
          : { kind: action.kind === 'give_up' ? 'give_up' : 'open' },
      );
      return { puzzle: promised(puzzle), tried };
    },
  );
  const { playback } = solving;

  const w = $derived(words());
  const { puzzle, ruling } = $derived(solving);
  const { game, side, view, last } = $derived(puzzle);
  const isOver = $derived(work.isOver);
  const saying = $derived(
    work.isGivenUp && !puzzle.is_over
      ? { title: w.states.given_up, detail: w.answerLater }
      : sayingOf(puzzle, ruling),
  );

  onMount(() => {
    if (work.isGivenUp && puzzle.is_over) void playback.play(view, 0);
    return () => playback.stop();
  });

  // Another tab may have solved it. In homework, to begin again only fetches it as it stands.
  $effect(() => {
    if (!isOver) return;
    untrack(() => {
      if (work.cell.state === 'done' && !puzzle.is_over) void solving.again();
    });
  });
</script>

<TaskLayout {work} {saying} trouble={solving.trouble} ongiveup={() => solving.giveUp()}>
  {#snippet board()}
    <PlaybackBoard
      {game}
      {side}
      {playback}
      canMove={solving.canMove && !isOver}
      before={last}
      onmove={(move) => solving.move(move)}
    />
  {/snippet}
  {#snippet actions()}
    {#if puzzle.is_over}
      <Stepper
        count={playback.count}
        length={playback.view.moves.length}
        onshow={(count) => playback.show(view, count)}
      />
    {:else if ruling?.kind === 'wrong' && !isOver}
      <button class="button primary" onclick={() => solving.takeBack()}>
        {puzzleWords().takeBack}
      </button>
    {:else if !isOver}
      {const later = $derived(nextTask(work.sheet.cells, work.place))}
      {#if later !== undefined}<a class="button" href={workPath(work.sheet.card.id, later)}>
          {w.later}
        </a>{/if}
    {/if}
  {/snippet}
  {#snippet aside()}
    {#if !isOver}<TypedMove {game} onmove={(text) => solving.move(text)} />{/if}
  {/snippet}
</TaskLayout>
