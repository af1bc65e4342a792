<!-- Replays a pupil's wrong tries on a board, and the answer. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { GameKind, View } from '../../api/types';
  import PlaybackBoard from '../../puzzles/PlaybackBoard.svelte';
  import { Playback } from '../../puzzles/playback.svelte';
  import Stepper from '../../puzzles/Stepper.svelte';
  import { notation } from '../../settings/preferences.svelte';
  import { plyText } from '../../table/score-sheet';
  import { sideOf } from './cells';
  import { words } from './words';

  interface Props {
    game: GameKind;
    misses: View[];
    answer: View | null;
    first: View;
  }

  let { game, misses, answer, first }: Props = $props();

  const MOVE_MS = 800;

  const w = $derived(words());
  const playback = new Playback(untrack(() => first));
  const { view, count } = $derived(playback);

  onMount(() => {
    void playback.play(first, 0, MOVE_MS);
    return () => playback.stop();
  });
</script>

{#snippet choice(line: View, name: string)}
  <button
    class={['button', { primary: line === view }]}
    aria-pressed={line === view}
    onclick={() => playback.play(line, 0, MOVE_MS)}
  >
    {name}
  </button>
{/snippet}

<div class="lines" role="group" aria-label={w.lines}>
  {#each misses as miss, place (place)}{@render choice(miss, w.miss(place + 1))}{/each}
  {#if answer}{@render choice(answer, w.answer)}{/if}
</div>
<div class="place">
  <PlaybackBoard {game} side={sideOf(view)} {playback} canMove={false} onmove={() => {}} />
</div>
<div class="moves">
  <p class="grow">
    {#each view.plies as ply, place (place)}
      <span class={{ later: place >= count, last: place === count - 1 }}>
        {plyText(view.moves[place] ?? '', ply, notation())}
      </span>
    {/each}
  </p>
  <Stepper {count} length={view.moves.length} onshow={(shown) => playback.show(view, shown)} />
</div>

<style>
  .lines {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
  }

  .place {
    flex: none;
    height: max(14rem, min(100vh - 24rem, 85vw, 26rem));
  }

  .moves {
    display: flex;
    align-items: center;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    font-size: 0.875rem;
  }

  .later {
    color: var(--quiet);
  }

  .last {
    text-decoration: underline;
  }
</style>
