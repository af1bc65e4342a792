<!-- Offers the selected records as one file. -->
<script lang="ts">
  import { href } from '../../api/routes';
  import type { RecordCard, RecordFormat } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import FileLinks from '../FileLinks.svelte';
  import { words } from './words';

  let { selected, onclose }: { selected: RecordCard[]; onclose(): void } = $props();

  const w = $derived(words());
  const game = $derived(selected[0]?.game);
  const records = $derived(selected.map(({ id }) => id).join());
  const file = (format: RecordFormat) =>
    href('/app/records/selection/export', { query: { records, format } });
</script>

<Dialog title={w.exportTitle(selected.length)} narrow {onclose}>
  <p class="quiet">{w.exportHelp}</p>
  <FileLinks game={selected.every((it) => it.game === game) ? game : null} {file} />
</Dialog>
