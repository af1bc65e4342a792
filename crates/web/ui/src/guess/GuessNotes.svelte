<!-- The space kept for the question, the last verdict and the comments since, or for the summary. -->
<script lang="ts">
  import { Refusal } from '../api/http';
  import { gameWords } from '../games/words';
  import Trouble from '../kit/Trouble.svelte';
  import { notation } from '../settings/preferences.svelte';
  import Refused from '../study/Refused.svelte';
  import { moveText } from '../table/score-sheet';
  import GuessSummary from './GuessSummary.svelte';
  import GuessVerdict from './GuessVerdict.svelte';
  import { tally } from './questions';
  import type { Sitting } from './sitting.svelte';
  import { words } from './words';

  let { sitting }: { sitting: Sitting } = $props();

  const w = $derived(words());
  const { line, progress, shown, revealed, verdict, checking } = $derived(sitting);
  const isLookingBack = $derived(shown < revealed);
  const heading = $derived.by(() => {
    const { points, most } = tally(progress.answers);
    if (sitting.isOver) return `${w.summary} · ${w.score(points, most)}`;
    if (sitting.isAsking) return w.ask(gameWords().colours[progress.side]);
    return sitting.isChecking ? w.checking : w.playing;
  });
  /** The moves since the last question, each by the number of plies that it leaves on the board. */
  const counts = $derived.by(() => {
    const first = isLookingBack || sitting.answered === undefined ? shown : sitting.answered + 1;
    const all = Array.from({ length: shown - first + 1 }, (_, index) => first + index);
    // The verdict has named the first, and the reply needs the room.
    return verdict && !isLookingBack && !line.comments[first] ? all.slice(1) : all;
  });

  function onretry() {
    const { trouble } = checking;
    if (trouble instanceof Refusal && trouble.code === 'stale_record') location.reload();
    else sitting.retry();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<section
  class="card"
  aria-label={w.title}
  tabindex="0"
  {@attach (card) => void (heading && card.scrollTo(0, 0))}
>
  {#if isLookingBack && !sitting.isOver}
    <button class="button" onclick={() => sitting.show(revealed)}>{w.lookingBack}</button>
  {:else}
    <h2 aria-live="polite">{heading}</h2>
  {/if}
  {#if sitting.isOver}<GuessSummary answers={progress.answers} />{/if}
  <Trouble trouble={sitting.refusal} />
  {#if checking.trouble}<Refused trouble={checking.trouble} {onretry} />{/if}
  <div role="status">
    {#if verdict && !isLookingBack}<GuessVerdict {verdict} />{/if}
  </div>
  {#each counts as count (count)}
    {const ply = $derived(line.plies[count - 1])}
    <p class="comment">
      {#if ply}<b>
          {gameWords().colours[ply.side]}
          {moveText(line.upTo(count), count - 1, notation())}
        </b>{/if}
      <span>{line.comments[count]}</span>
    </p>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 4px;
    height: 100%;
    padding: 8px 12px;
    overflow-wrap: anywhere;
    overflow-y: auto;
    font-size: 0.9375rem;
    outline-offset: -2px;
  }

  h2 {
    font-size: 1.05rem;
  }

  .comment b {
    margin-right: 4px;
    color: var(--quiet);
    font-weight: 600;
  }

  .comment span {
    white-space: pre-wrap;
  }
</style>
