<!-- The way in to the manual. It fetches the rest, since the first page lists all that it imports. -->
<script lang="ts">
  import Loaded from '../kit/Loaded.svelte';

  let { chapter }: { chapter?: string } = $props();
</script>

<Loaded part={import('./Reader.svelte')}>
  {#snippet children(Reader)}<Reader name={chapter} />{/snippet}
</Loaded>
