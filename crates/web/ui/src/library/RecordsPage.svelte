<!-- The club's library, or while that is out of reach the device's. -->
<script lang="ts">
  import { reach } from '../device/reach.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import LibraryPage from './LibraryPage.svelte';
</script>

{#if reach.isOut}
  <Loaded part={import('../device/ShelfPage.svelte')}>
    {#snippet children(ShelfPage)}<ShelfPage />{/snippet}
  </Loaded>
{:else}
  <LibraryPage />
{/if}
