<!-- An open record: hands it to each part, and keeps the address at the move on show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import PenBar from '../board/drawing/PenBar.svelte';
  import { FIRST_PEN, type Pen } from '../board/drawing/sketch';
  import { Grid } from '../board/grid';
  import CollectionSteps from '../collections/CollectionSteps.svelte';
  import { gameWords } from '../games/words';
  import Icon from '../kit/Icon.svelte';
  import { recordTitle } from '../library/naming';
  import { notation, preferences } from '../settings/preferences.svelte';
  import { here, router } from '../shell/router.svelte';
  import EvaluationBar from '../study/EvaluationBar.svelte';
  import { Tools } from '../study/tools.svelte';
  import ToolTabs from '../study/ToolTabs.svelte';
  import MoreButton from '../table/MoreButton.svelte';
  import { announcement } from '../table/score-sheet';
  import Shortcuts from '../table/Shortcuts.svelte';
  import { addressWithin, type Within } from './address';
  import { Autoplay } from './autoplay.svelte';
  import MoveTree from './MoveTree.svelte';
  import RecordBoard from './RecordBoard.svelte';
  import RecordDialogs, { type DialogName } from './RecordDialogs.svelte';
  import RecordFacts from './RecordFacts.svelte';
  import RecordLayout from './RecordLayout.svelte';
  import { isCompact } from './room';
  import type { RecordViewer } from './viewer.svelte';
  import UnsavedGuard from './UnsavedGuard.svelte';
  import UndoKeys from './UndoKeys.svelte';
  import { branchesOf } from './walks';
  import WaysOn from './WaysOn.svelte';
  import { words } from './words';

  let { viewer, within }: { viewer: RecordViewer; within?: Within } = $props();

  const autoplay = new Autoplay(() => viewer);
  const tools = untrack(() => new Tools(viewer, here().hash));
  let dialog = $state<DialogName | null>(here().hash === '#play' ? 'play' : null);
  let pen = $state.raw<Pen | null>(null);

  const w = $derived(words());
  const { record } = $derived(viewer);
  const { box } = $derived(new Grid(record.game, record.board));
  const aspect = $derived(box.width / box.height);
  const compact = $derived(isCompact(aspect));
  const line = $derived({
    game: record.game,
    moves: viewer.played,
    plies: viewer.plies.slice(0, viewer.shown),
  });

  $effect(() => autoplay.run());
  $effect(() => router.settleOn(addressWithin(viewer, within) + tools.fragment));

  function ondialog(next: DialogName) {
    autoplay.playing = false;
    dialog = next;
  }

  function ondraw() {
    autoplay.playing = false;
    [dialog, pen] = [null, pen ? null : FIRST_PEN];
  }

  function onshow(count: number) {
    autoplay.playing = false;
    viewer.show(count);
  }

  const onflip = () => (viewer.flipped = !viewer.flipped);
  const keys = {
    ArrowUp: () => viewer.turnFork(-1),
    ArrowDown: () => viewer.turnFork(1),
    ' ': () => autoplay.toggle(),
    c: () => ondialog('comment'),
    d: ondraw,
  };
</script>

<svelte:head><title>{recordTitle(record)} · {gameWords().games[record.game]}</title></svelte:head>

{#snippet steps()}{#if within}<CollectionSteps {...within} {compact} />{/if}{/snippet}

<RecordLayout {aspect} {compact} hasWideActions={pen !== null} steps={within && steps}>
  {#snippet facts()}<RecordFacts {record} collection={within?.collection} {ondialog} />{/snippet}
  {#snippet board()}
    <RecordBoard {viewer} advice={tools.advice} {pen} />
    {#if preferences.evaluationBar && tools.odds}
      <EvaluationBar game={record.game} odds={tools.odds} {aspect} />
    {/if}
  {/snippet}
  {#snippet moves()}<MoveTree
      {viewer}
      gradeAt={(ply) => tools.signAt(ply)}
      marks={tools.comparison?.marks ?? []}
      {onshow}
      {onflip}
    />{/snippet}
  {#snippet notes()}<ToolTabs {tools} {ondialog} {ondraw} />{/snippet}
  {#snippet actions()}
    {#if pen}
      <PenBar
        {pen}
        marks={viewer.marks}
        onchange={(next) => (pen = next)}
        onstroke={(stroke) => viewer.draw(stroke)}
      />
    {:else}
      <button class="button" onclick={() => autoplay.toggle()} disabled={viewer.plies.length === 0}>
        <Icon name={autoplay.playing ? 'pause' : 'play'} />
        <span class={{ unseen: compact }}>{autoplay.playing ? w.pause : w.autoplay}</span>
      </button>
      {#if !compact}<WaysOn {record} {ondialog} />{/if}
      <MoreButton onclick={() => ondialog('menu')} />
    {/if}
  {/snippet}
</RecordLayout>

<p class="unseen" aria-live="polite">{announcement(line, notation())}</p>
<Shortcuts shown={viewer.shown} {onshow} {onflip} more={keys} />
<RecordDialogs
  {viewer}
  {autoplay}
  {compact}
  turn={tools.turn}
  isReviewed={tools.reviewing.state === 'done'}
  {ondraw}
  bind:dialog
/>
<UndoKeys {viewer} />
{#if record.id && viewer.unsavedLines.some(({ kind }) => kind !== 'shown')}
  <UnsavedGuard question={w.leaving} />
{:else if !record.id && branchesOf(viewer.tree).length > 1}
  <UnsavedGuard question={w.leavingBoard} />
{:else if viewer.unsavedStrokes.length > 0}
  <UnsavedGuard question={w.leavingMarks} />
{/if}
