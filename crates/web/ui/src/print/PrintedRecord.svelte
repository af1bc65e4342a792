<!-- One record on paper. -->
<script lang="ts">
  import type { RecordView } from '../api/types';
  import { recordTitle } from '../library/naming';
  import { recordPath } from '../shell/paths';
  import Book from './Book.svelte';
  import PrintChoices from './PrintChoices.svelte';
  import { words } from './words';

  let { record }: { record: RecordView } = $props();
</script>

<svelte:head><title>{recordTitle(record)}</title></svelte:head>

<PrintChoices back={{ href: recordPath(record.id), label: words().toRecord }} ready />
<Book records={[{ record }]} />
