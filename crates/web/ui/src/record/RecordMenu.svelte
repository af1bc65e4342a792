<!-- A record's tags and rarer actions. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { recordTitle } from '../library/naming';
  import { recordPath, tablePath } from '../shell/paths';
  import { words as tableWords } from '../table/words';
  import { PACES, type Autoplay } from './autoplay.svelte';
  import type { Errand } from './RecordDialogs.svelte';
  import type { Study } from './study.svelte';
  import TagList from './TagList.svelte';
  import { words } from './words';

  interface Props {
    study: Study;
    autoplay: Autoplay;
    onerrand(errand: Errand | null): void;
  }

  let { study, autoplay, onerrand }: Props = $props();

  const w = $derived(words());
  const { record } = $derived(study);
  const errands = $derived([
    ['export', w.export],
    ['picture', w.picture],
    ['copy', w.copy],
    ['tags', w.editTags],
    ['settings', tableWords().settings],
  ] as const);
  const mayDelete = $derived(
    record.yours || (club.user?.admin && record.shared && record.kind !== 'played'),
  );

  function flip() {
    study.flipped = !study.flipped;
    onerrand(null);
  }

  function pass() {
    void study.play('pass');
    onerrand(null);
  }
</script>

<Dialog title={recordTitle(record)} narrow onclose={() => onerrand(null)}>
  <div class="menu">
    {#each errands.filter(([errand]) => record.id || errand !== 'export') as [errand, label] (errand)}
      <button class="button" onclick={() => onerrand(errand)}>{label}</button>
    {/each}
    <button class="button" onclick={flip}>{tableWords().flip}</button>
    {#if GAME[record.game].passes !== 'never'}
      <button class="button" onclick={pass}>{tableWords().actions.pass}</button>
    {/if}
    {#if record.kind === 'played'}<a class="button" href={tablePath(record.id)}>{w.toTable}</a>{/if}
    {#if record.copy}<a class="button" href={recordPath(record.copy)}>{w.toCopy}</a>{/if}
    {#if mayDelete}
      <button class="button danger" onclick={() => onerrand('delete')}>{w.deleting.yes}</button>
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
