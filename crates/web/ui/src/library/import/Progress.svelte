<!-- How far the upload, and then the reading, has got. -->
<script lang="ts">
  import ProgressBar from '../../kit/ProgressBar.svelte';
  import { importer } from './importer.svelte';
  import { words } from './words';

  const { sent, view } = $derived(importer);
  const label = $derived(words().stages[view?.status ?? 'sending']);
  const share = $derived(view ? view.bytes_read / Math.max(1, view.bytes) : (sent ?? 0));
</script>

<ProgressBar {label} {share} />
