<!-- An open record: hands it to each part, and keeps the address at the move on show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Grid } from '../board/grid';
  import { gameWords } from '../games/words';
  import Icon from '../kit/Icon.svelte';
  import { recordTitle } from '../library/naming';
  import { notation } from '../settings/preferences.svelte';
  import { router } from '../shell/router.svelte';
  import { Tools } from '../study/tools.svelte';
  import ToolTabs from '../study/ToolTabs.svelte';
  import MoreButton from '../table/MoreButton.svelte';
  import { announcement } from '../table/score-sheet';
  import Shortcuts from '../table/Shortcuts.svelte';
  import { addressOf } from './address';
  import { Autoplay } from './autoplay.svelte';
  import MoveTree from './MoveTree.svelte';
  import RecordBoard from './RecordBoard.svelte';
  import RecordDialogs, { type Errand } from './RecordDialogs.svelte';
  import RecordFacts from './RecordFacts.svelte';
  import RecordLayout from './RecordLayout.svelte';
  import type { Study } from './study.svelte';
  import TrialGuard from './TrialGuard.svelte';
  import UndoKeys from './UndoKeys.svelte';
  import { branchesOf } from './walks';
  import { words } from './words';

  let { study }: { study: Study } = $props();

  const autoplay = new Autoplay(() => study);
  const tools = untrack(() => new Tools(study, location.hash));
  let errand = $state<Errand | null>(location.hash === '#play' ? 'play' : null);

  const w = $derived(words());
  const { record } = $derived(study);
  const { box } = $derived(new Grid(record.game, record.board));
  const line = $derived({
    game: record.game,
    moves: study.played,
    plies: study.plies.slice(0, study.shown),
  });

  $effect(() => autoplay.run());
  $effect(() => router.settleOn(addressOf(study) + tools.fragment));

  function onerrand(next: Errand) {
    autoplay.playing = false;
    errand = next;
  }

  function onshow(count: number) {
    autoplay.playing = false;
    study.show(count);
  }

  const onflip = () => (study.flipped = !study.flipped);
  const keys = {
    ArrowUp: () => study.turnFork(-1),
    ArrowDown: () => study.turnFork(1),
    ' ': () => autoplay.toggle(),
    c: () => onerrand('comment'),
  };
</script>

<svelte:head><title>{recordTitle(record)} · {gameWords().games[record.game]}</title></svelte:head>

<RecordLayout aspect={box.width / box.height}>
  {#snippet facts()}<RecordFacts {record} {onerrand} />{/snippet}
  {#snippet board()}<RecordBoard {study} advice={tools.advice} />{/snippet}
  {#snippet moves()}<MoveTree
      {study}
      gradeAt={(ply) => tools.reviewAt(ply)?.grade}
      {onshow}
      {onflip}
    />{/snippet}
  {#snippet notes()}<ToolTabs {tools} {onerrand} />{/snippet}
  {#snippet actions()}
    <button class="button" onclick={() => autoplay.toggle()} disabled={study.plies.length === 0}>
      <Icon name={autoplay.playing ? 'pause' : 'play'} />{autoplay.playing ? w.pause : w.autoplay}
    </button>
    <button class="button primary" onclick={() => onerrand('play')}>{w.playOn}</button>
    <button class="button" onclick={() => onerrand('share')}>{w.share}</button>
    <MoreButton onclick={() => onerrand('menu')} />
  {/snippet}
</RecordLayout>

<p class="unseen" aria-live="polite">{announcement(line, notation())}</p>
<Shortcuts shown={study.shown} {onshow} {onflip} more={keys} />
<RecordDialogs {study} {autoplay} isReviewed={tools.reviewing.state === 'done'} bind:errand />
<UndoKeys {study} />
{#if record.id && study.trials.some(({ kind }) => kind !== 'shown')}
  <TrialGuard question={w.leaving} />
{:else if !record.id && branchesOf(study.tree).length > 1}
  <TrialGuard question={w.leavingBoard} />
{/if}
