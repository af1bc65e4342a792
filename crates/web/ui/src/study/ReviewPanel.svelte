<!-- The review of a record's main line, as far as it has come. -->
<script lang="ts">
  import { addMistake } from '../api/study';
  import type { LineStep } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { lacksClub } from '../device/reach.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import PracticeList from '../practice/PracticeList.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { mistakePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import ChancesGraph from './ChancesGraph.svelte';
  import DeepReview from './DeepReview.svelte';
  import { nextMarked } from './graph';
  import MarkedMoves from './MarkedMoves.svelte';
  import MoveVerdict from './MoveVerdict.svelte';
  import { markFor } from './reasons';
  import Refused from './Refused.svelte';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  let { tools, onexport }: { tools: Tools; onexport(): void } = $props();

  const w = $derived(words());
  const { viewer, reviewed, reviewing, sharedPlies } = $derived(tools);
  const { id, game, plies } = $derived(viewer.record);
  const review = $derived(tools.reviewAt(viewer.shown));
  const place = $derived(Math.min(viewer.shown, sharedPlies));
  const inVariation = $derived(viewer.shown > sharedPlies);
  const marked = $derived(reviewed.filter(({ grade }) => grade !== 'good').length);
  const isDone = $derived(reviewing.state === 'done');

  function follow(steps: LineStep[], shown: number) {
    const [before, moves] = [viewer.played.slice(0, -1), steps.map(({ move }) => move)];
    viewer.watch(viewer.follow(before, moves, shown));
  }

  async function tryAgain() {
    const mistake = await addMistake(id, viewer.shown);
    router.leave(() => router.go(mistakePath(mistake.id)));
  }
</script>

{#snippet accuracy(seat: 0 | 1)}
  {const [colour, percent] = $derived([
    GAME[game].colours[seat],
    tools.accuracy[seat] ?? null,
  ] as const)}
  <p class="accuracy">
    <span aria-hidden="true">
      <SideToken {game} {colour} look={preferences.look} />
      <b>{percent === null ? '–' : `${percent}%`}</b>
    </span>
    <small aria-hidden="true">{w.accuracy}</small>
    {#if percent !== null}
      <span class="unseen">{w.accuracyOf(gameWords().colours[colour], percent)}</span>
    {/if}
  </p>
{/snippet}

{#snippet ways()}
  <div class="buttons">
    {#if inVariation}
      <button class="button" onclick={() => tools.showMainLine(place + 1)}>{w.backToGame}</button>
    {:else if marked > 0}
      <button
        class="button"
        data-repeats
        onclick={() => tools.showMainLine(nextMarked(reviewed, tools.unreviewed, place) ?? 0)}
      >
        {w.nextMistake}
      </button>
    {/if}
    {#if review && review.grade !== 'good' && !lacksClub(id)}
      <button class="button primary" disabled={!isDone} onclick={() => viewer.watch(tryAgain())}>
        {w.tryAgain}
      </button>
    {/if}
  </div>
{/snippet}

<section aria-busy={reviewing.state === 'running'}>
  {#if !id && viewer.plies.length > 0}
    <p class="quiet">{w.unsaved}</p>
    <button class="button primary" onclick={() => viewer.watch(viewer.keep())}>
      {w.saveAndReview}
    </button>
  {:else if plies === 0}
    <p class="quiet">{w.nothingToReview}</p>
  {:else if reviewing.trouble}
    <Refused trouble={reviewing.trouble} onretry={() => reviewing.tries++} />
  {:else}
    <div class="overview">
      {@render accuracy(0)}
      <ChancesGraph
        {game}
        {plies}
        moves={reviewed}
        shown={place}
        onshow={(ply) => tools.showMainLine(ply)}
      />
      {@render accuracy(1)}
    </div>
    {#if review}
      <div class="verdict">
        <MoveVerdict {review} onfollow={follow}>{@render ways()}</MoveVerdict>
      </div>
    {:else}
      <p role={isDone ? 'status' : undefined}>
        {#if inVariation}
          {w.inVariation}
        {:else if !isDone}
          {w.reviewing(reviewed.length, plies)}
        {:else}
          {marked > 0 ? w.markedCount(marked) : w.faultless}
        {/if}
      </p>
      {@render ways()}
    {/if}
    {#if tools.precedent}<p class="quiet">{tools.precedent}</p>{/if}
    {#if reviewed.some((it) => markFor(it) !== 'good')}<MarkedMoves {tools} />{/if}
    {#if isDone}
      <div class="buttons">
        <button class="button" onclick={onexport}>{w.exportReview}</button>
        {#if !lacksClub(id)}<a class="button" href="/study">{w.myMistakes}</a>{/if}
      </div>
    {/if}
  {/if}
  {#if id && plies > 0}<DeepReview {tools} />{/if}
  {#if tools.comparison && plies > 0}
    <PracticeList
      comparison={tools.comparison}
      line={tools.mainLine}
      onshow={(ply) => tools.showMainLine(ply)}
    />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    padding: 7px 10px;
    font-size: 0.875rem;
  }

  .verdict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }

  /* A small panel shows a few lines at a time, and the verdict's matter more than the graph. */
  @media (max-width: 899px) and (max-height: 779px), (max-height: 599px) {
    .verdict {
      order: -1;
      gap: 3px;
    }

    section {
      padding-top: 4px;
    }
  }

  .overview {
    display: flex;
    gap: 10px;
    height: 40px;
  }

  .accuracy {
    --token-size: 18px;

    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 3.7rem;
    line-height: 1.25;
  }

  .accuracy span {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  small {
    color: var(--quiet);
    font-size: 0.75rem;
  }

  .button {
    flex: 1 1 auto;
    min-height: 32px;
    padding: 0 8px;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    section {
      gap: 8px;
      padding: 12px;
    }

    .overview {
      height: 68px;
    }
  }
</style>
