<!-- A record's tags and rarer actions. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Colour } from '../api/types';
  import { words as penWords } from '../board/drawing/words';
  import { lacksClub, reach } from '../device/reach.svelte';
  import { writePosition } from '../editor/position-text';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { guessPath } from '../guess/paths';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import FindLink from '../library/FindLink.svelte';
  import { recordTitle } from '../library/naming';
  import { printPath } from '../print/paths';
  import { words as puzzleWords } from '../puzzles/words';
  import AddLine from '../repertoire/AddLine.svelte';
  import { recordPath, tablePath } from '../shell/paths';
  import { words as tableWords } from '../table/words';
  import { PACES, type Autoplay } from './autoplay.svelte';
  import { positionOnShow } from './position';
  import type { DialogName } from './RecordDialogs.svelte';
  import type { RecordViewer } from './viewer.svelte';
  import TagList from './TagList.svelte';
  import WaysOn from './WaysOn.svelte';
  import { words } from './words';

  interface Props {
    viewer: RecordViewer;
    autoplay: Autoplay;
    /** Whether the page has no room for its own buttons. */
    compact: boolean;
    turn: Colour;
    ondialog(dialog: DialogName | null): void;
    ondraw(): void;
  }

  let { viewer, autoplay, compact, turn, ondialog, ondraw }: Props = $props();

  const w = $derived(words());
  const { record } = $derived(viewer);
  const dialogs = $derived([
    ['export', w.export],
    ['picture', w.picture],
    ['copy', w.copy],
    ...(reach.isOut ? [] : [['puzzle', puzzleWords().make] as const]),
    ['tags', w.editTags],
    ['settings', tableWords().settings],
  ] as const);
  const position = $derived(writePosition({ ...positionOnShow(viewer), rule: record.rule, turn }));
  const mayDelete = $derived(
    record.yours || (club.user?.admin && record.shared && record.kind !== 'played'),
  );

  function flip() {
    viewer.flipped = !viewer.flipped;
    ondialog(null);
  }

  function pass() {
    void viewer.play('pass');
    ondialog(null);
  }
</script>

<Dialog title={recordTitle(record)} narrow onclose={() => ondialog(null)}>
  <div class="menu">
    {#if compact}<WaysOn {record} {ondialog} />{/if}
    {#if record.id}
      {#if record.plies > 0 && !lacksClub(record.id)}<a class="button" href={guessPath(record.id)}>
          {w.guess}
        </a>{/if}
      <a class="button" href={printPath(record.id)}>{w.print}</a>
      {#if !lacksClub(record.id)}<button class="button" onclick={() => ondialog('collect')}>
          {w.collect}
        </button>{/if}
    {/if}
    {#if !reach.isOut}
      <FindLink game={record.game} {position} />
      <AddLine line={viewer.request()} />
    {/if}
    {#each dialogs.filter(([dialog]) => record.id || dialog !== 'export') as [dialog, label] (dialog)}
      <button class="button" onclick={() => ondialog(dialog)}>{label}</button>
    {/each}
    <button class="button" onclick={ondraw}>{penWords().draw}</button>
    <button class="button" onclick={flip}>{tableWords().flip}</button>
    {#if GAME[record.game].passes !== 'never'}
      <button class="button" onclick={pass}>{tableWords().actions.pass}</button>
    {/if}
    {#if record.kind === 'played'}<a class="button" href={tablePath(record.id)}>{w.toTable}</a>{/if}
    {#if record.copy}<a class="button" href={recordPath(record.copy)}>{w.toCopy}</a>{/if}
    {#if mayDelete}
      <button class="button danger" onclick={() => ondialog('delete')}>{w.deleting.yes}</button>
    {/if}
  </div>
  <Choice
    legend={w.pace}
    options={PACES}
    label={(pace) => gameWords().seconds(pace)}
    value={autoplay.pace}
    onchange={(pace) => autoplay.choosePace(pace)}
  />
  <TagList {record} />
</Dialog>
