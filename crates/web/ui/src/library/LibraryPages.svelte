<!-- Chooses among the pages that study the library, and fetches only the one that is wanted. -->
<script lang="ts">
  import '../collections/refusals';
  import Loaded from '../kit/Loaded.svelte';

  let { area, id }: { area: string; id?: string } = $props();
</script>

{#if area === 'dossier'}
  <Loaded part={import('../dossier/DossierPage.svelte')}>
    {#snippet children(Page)}<Page />{/snippet}
  </Loaded>
{:else if area === 'repertoire'}
  <Loaded part={import('../repertoire/RepertoirePage.svelte')}>
    {#snippet children(Page)}<Page />{/snippet}
  </Loaded>
{:else if !id}
  <Loaded part={import('../collections/CollectionsPage.svelte')}>
    {#snippet children(Page)}<Page />{/snippet}
  </Loaded>
{:else if area === 'collections'}
  <Loaded part={import('../collections/CollectionPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else if area === 'print'}
  <Loaded part={import('../print/PrintPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else if area === 'guess'}
  <Loaded part={import('../guess/GuessPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else}
  <Loaded part={import('../repertoire/DrillPage.svelte')}>
    {#snippet children(Page)}<Page game={id} />{/snippet}
  </Loaded>
{/if}
