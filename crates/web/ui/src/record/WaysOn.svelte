<!-- The buttons that play on from a record and share it: beside the board, or in the menu on a phone. -->
<script lang="ts">
  import type { RecordView } from '../api/types';
  import { lacksClub } from '../device/reach.svelte';
  import type { DialogName } from './RecordDialogs.svelte';
  import { words } from './words';

  let { record, ondialog }: { record: RecordView; ondialog(dialog: DialogName): void } = $props();
</script>

<button class="button primary" onclick={() => ondialog('play')}>{words().playOn}</button>
{#if !lacksClub(record.id)}
  <button class="button" onclick={() => ondialog('share')}>{words().share}</button>
{/if}
