<!-- A game being guessed, laid out like a record's page. It draws no move that is still to come. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { Grid } from '../board/grid';
  import { isFlippedFor } from '../games/games';
  import RecordLayout from '../record/RecordLayout.svelte';
  import { isCompact } from '../record/room';
  import { notation } from '../settings/preferences.svelte';
  import { recordPath } from '../shell/paths';
  import MoveSheet from '../table/MoveSheet.svelte';
  import { announcement, scoreSheet } from '../table/score-sheet';
  import Shortcuts from '../table/Shortcuts.svelte';
  import TypedMove from '../table/TypedMove.svelte';
  import GuessBoard from './GuessBoard.svelte';
  import GuessNotes from './GuessNotes.svelte';
  import type { MainLine } from './main-line';
  import { dropProgress, type Progress } from './progress.svelte';
  import RunningScore from './RunningScore.svelte';
  import { Sitting } from './sitting.svelte';
  import { words } from './words';

  let { line, progress }: { line: MainLine; progress: Progress } = $props();

  const sitting = untrack(() => new Sitting(line, () => progress));
  let flipped = $state(untrack(() => isFlippedFor(line.record.game, progress.side)));

  const w = $derived(words());
  const { record } = $derived(line);
  const { box } = $derived(new Grid(record.game, record.board));
  const aspect = $derived(box.width / box.height);
  const compact = $derived(isCompact(aspect));
  const entries = $derived(scoreSheet(line.upTo(sitting.revealed), notation()));

  const onshow = (count: number) => sitting.show(count);
  const onflip = () => (flipped = !flipped);

  $effect(() => sitting.playOut());
  onDestroy(() => sitting.checking.stop());
</script>

<RecordLayout {aspect} {compact}>
  {#snippet facts()}<RunningScore {sitting} />{/snippet}
  {#snippet board()}<GuessBoard {sitting} {flipped} />{/snippet}
  {#snippet moves()}
    <MoveSheet {entries} shown={sitting.shown} {onshow} {onflip}>
      {#snippet typed()}
        <TypedMove game={record.game} onmove={(text) => sitting.guess(text)} />
      {/snippet}
    </MoveSheet>
  {/snippet}
  {#snippet notes()}<GuessNotes {sitting} />{/snippet}
  {#snippet actions()}
    {#if sitting.isOver}
      {#if sitting.asked !== undefined}
        <button class="button primary" onclick={() => sitting.setStopped(false)}>{w.goOn}</button>
      {/if}
      <button class="button" onclick={() => dropProgress(progress.key)}>{w.again}</button>
      {#if !compact}<a class="button" href={recordPath(record.id)}>{w.toRecord}</a>{/if}
    {:else}
      <button class="button" disabled={!sitting.isAsking} onclick={() => sitting.skip()}>
        {w.skip}
      </button>
      <button class="button" onclick={() => sitting.setStopped(true)}>{w.stop}</button>
    {/if}
  {/snippet}
</RecordLayout>

<p class="unseen" aria-live="polite">{announcement(line.upTo(sitting.shown), notation())}</p>
<Shortcuts shown={sitting.shown} {onshow} {onflip} />
