<!-- The puzzle of a timed run, with the clock and the score. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { PuzzleView } from '../api/types';
  import BoardLayout from './BoardLayout.svelte';
  import { hubPath } from './paths';
  import type { Playback } from './playback.svelte';
  import PlaybackBoard from './PlaybackBoard.svelte';
  import type { Running } from './running.svelte';
  import { sayingOf } from './saying';
  import { words } from './words';

  let { running, puzzle, playback }: { running: Running; puzzle: PuzzleView; playback: Playback } =
    $props();

  const TICK_MS = 500;

  let now = $state(performance.now());

  const w = $derived(words());
  const { game, run, score } = $derived(running);
  const seconds = $derived(
    Math.min(run.seconds, Math.max(0, Math.ceil((running.endsAt - now) / 1000))),
  );

  const saying = $derived.by(() => {
    const said = sayingOf(puzzle, running.ruling);
    // A run does not stop to show the reply that the detail would speak of.
    return running.ruling?.kind === 'wrong' ? { ...said, detail: undefined } : said;
  });

  onMount(() => {
    const timer = setInterval(() => {
      now = performance.now();
      if (now >= running.endsAt) void running.refresh();
    }, TICK_MS);
    return () => clearInterval(timer);
  });
</script>

<BoardLayout heading={w.run} back={hubPath(game)} {saying} trouble={running.trouble}>
  {#snippet standing()}
    <b role="timer" class={{ low: seconds <= 20 }}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </b>
  {/snippet}
  {#snippet board()}
    {#key puzzle.id}
      <PlaybackBoard
        {game}
        side={puzzle.side}
        {playback}
        canMove={!running.isWaiting}
        before={puzzle.last}
        onmove={(move) => running.move(move)}
      />
    {/key}
  {/snippet}
  {#snippet buttons()}
    <p class="grow">{w.score(score)}</p>
    <p>{w.misses(run.done.length - score, run.most_misses)}</p>
  {/snippet}
</BoardLayout>

<style>
  b {
    font-size: 1.3rem;
    font-variant-numeric: tabular-nums;
  }

  .low {
    color: var(--accent);
  }

  p {
    padding: 6px 8px;
    font-weight: 600;
  }
</style>
