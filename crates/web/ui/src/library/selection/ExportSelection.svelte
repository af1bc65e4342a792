<!-- Offers the selected records as one file. -->
<script lang="ts">
  import { href } from '../../api/routes';
  import type { RecordCard, RecordFormat } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import { COLLECTION_FORMATS, formatName } from '../formats';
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
  <div class="menu">
    <a class="button primary" href={file('json')} download>JSON</a>
    {#if game && selected.every((it) => it.game === game)}
      <a class="button" href={file(COLLECTION_FORMATS[game])} download>
        {formatName(COLLECTION_FORMATS[game], game)}
      </a>
    {/if}
  </div>
</Dialog>
