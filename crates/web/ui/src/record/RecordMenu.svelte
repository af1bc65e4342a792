<!-- A record's tags and rarer actions. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { words as penWords } from '../board/drawing/words';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { recordTitle } from '../library/naming';
  import { words as puzzleWords } from '../puzzles/words';
  import { recordPath, tablePath } from '../shell/paths';
  import { words as tableWords } from '../table/words';
  import { PACES, type Autoplay } from './autoplay.svelte';
  import type { DialogName } from './RecordDialogs.svelte';
  import type { RecordViewer } from './viewer.svelte';
  import TagList from './TagList.svelte';
  import { words } from './words';

  interface Props {
    viewer: RecordViewer;
    autoplay: Autoplay;
    ondialog(dialog: DialogName | null): void;
    ondraw(): void;
  }

  let { viewer, autoplay, ondialog, ondraw }: Props = $props();

  const w = $derived(words());
  const { record } = $derived(viewer);
  const dialogs = $derived([
    ['export', w.export],
    ['picture', w.picture],
    ['copy', w.copy],
    ['puzzle', puzzleWords().make],
    ['tags', w.editTags],
    ['settings', tableWords().settings],
  ] as const);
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
