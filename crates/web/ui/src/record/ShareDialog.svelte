<!-- A record's link, to the start or to the move on show, and whether the club lists it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Switch from '../kit/Switch.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { recordPath } from '../shell/paths';
  import TableLink from '../table/TableLink.svelte';
  import { addressOf } from './address';
  import type { RecordViewer } from './viewer.svelte';
  import { words } from './words';

  let { viewer, onclose }: { viewer: RecordViewer; onclose(): void } = $props();

  let toMove = $state(true);
  let listed = $state(untrack(() => viewer.record.shared));
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const { record, place } = $derived(viewer);
  const address = $derived(toMove ? addressOf(viewer) : recordPath(record.id));

  async function list(shared: boolean) {
    [listed, trouble] = [shared, null];
    await viewer.share(shared).catch((error) => ([listed, trouble] = [record.shared, error]));
  }
</script>

<Dialog title={w.share} narrow {onclose}>
  <TableLink help={w.shareHelp} label={w.link} {address} />
  {#if place.ply > 0}<Switch label={w.toMove(place.ply)} bind:checked={toMove} />{/if}
  {#if record.yours}
    <Switch label={w.listed} hint={w.listedHint} bind:checked={() => listed, list} />
  {/if}
  <Trouble {trouble} />
</Dialog>
