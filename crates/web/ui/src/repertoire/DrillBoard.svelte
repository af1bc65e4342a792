<!-- A drill on its board, with what is said of each move and the way on. -->
<script lang="ts">
  import { mustPass } from '../games/position';
  import Dialog from '../kit/Dialog.svelte';
  import BoardLayout from '../puzzles/BoardLayout.svelte';
  import PlaybackBoard from '../puzzles/PlaybackBoard.svelte';
  import { notation } from '../settings/preferences.svelte';
  import { stepText } from '../study/notation';
  import { announcement } from '../table/score-sheet';
  import TypedMove from '../table/TypedMove.svelte';
  import { words as tableWords } from '../table/words';
  import type { Drill } from './drill.svelte';
  import GapList from './GapList.svelte';
  import { colourOf, extendPath, repertoirePath } from './paths';
  import { drillSaying, repertoireTitle } from './repertoire-text';
  import { words } from './words';

  let { drill }: { drill: Drill } = $props();

  let showsGaps = $state(false);

  const w = $derived(words());
  const { name, turn, stage, gaps, answers, playback, canMove } = $derived(drill);
  const { game, view, due } = $derived(turn);
  const shown = $derived({
    game,
    moves: view.moves.slice(0, playback.count),
    plies: view.plies.slice(0, playback.count),
  });

  $effect(() => {
    const playing = playback;
    return () => playing.stop();
  });
</script>

<BoardLayout
  heading={repertoireTitle(name)}
  back={repertoirePath(name)}
  saying={drillSaying(drill)}
  trouble={drill.trouble}
>
  {#snippet standing()}<span class={['tag', { alarm: due > 0 }]}>{w.due(due)}</span>{/snippet}
  {#snippet board()}
    <PlaybackBoard
      {game}
      side={colourOf(name)}
      {playback}
      {canMove}
      pointers={canMove ? answers.map(({ move }) => move) : []}
      onmove={(move) => drill.move(move)}
    />
  {/snippet}
  {#snippet buttons()}
    {#if stage === 'over'}
      <a class="button" href={extendPath(name, view.moves)}>{w.addMore}</a>
      {#if gaps.length > 0}
        <button class="button gaps" onclick={() => (showsGaps = true)}>
          {w.gaps(gaps.length)}
        </button>
      {/if}
      <button class={['button', { primary: due > 0 }]} onclick={() => drill.nextLine()}>
        {due > 0 ? w.nextLine : w.drillOn}
      </button>
    {:else}
      <button class="button" onclick={() => drill.nextLine()}>{w.anotherLine}</button>
      {#if answers[0]}
        {const step = $derived(answers[0])}
        <button class="button primary" disabled={!canMove} onclick={() => drill.move(step.move)}>
          {w.play(stepText(step))}
        </button>
      {:else if canMove && mustPass(view)}
        <button class="button primary" onclick={() => drill.move('pass')}>
          {tableWords().actions.pass}
        </button>
      {:else}
        <button class="button" disabled={!canMove} onclick={() => drill.giveUp()}>
          {w.showMe}
        </button>
      {/if}
    {/if}
  {/snippet}
  {#snippet more()}
    {#if stage !== 'over'}
      <TypedMove {game} onmove={(text) => drill.move(text)} />
    {:else if gaps.length > 0}
      <h2 class="quiet">{w.gapsTitle}</h2>
      <GapList {name} {gaps} />
    {/if}
  {/snippet}
</BoardLayout>

<p class="unseen" aria-live="polite">{announcement(shown, notation())}</p>
{#if showsGaps}
  <Dialog title={w.gapsTitle} narrow onclose={() => (showsGaps = false)}>
    <GapList {name} {gaps} />
  </Dialog>
{/if}

<style>
  h2 {
    margin-top: 8px;
  }

  /* Here the list itself is beside the board. */
  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .gaps {
      display: none;
    }
  }
</style>
