<!-- One way in for the pages that study the library, so that the first page carries one list of their files. -->
<script lang="ts">
  import CollectionPage from '../collections/CollectionPage.svelte';
  import CollectionsPage from '../collections/CollectionsPage.svelte';
  import DossierPage from '../dossier/DossierPage.svelte';
  import GuessPage from '../guess/GuessPage.svelte';
  import PrintPage from '../print/PrintPage.svelte';
  import DrillPage from '../repertoire/DrillPage.svelte';
  import RepertoirePage from '../repertoire/RepertoirePage.svelte';
  import NotFoundPage from '../shell/NotFoundPage.svelte';

  let { area, id }: { area: string; id?: string } = $props();
</script>

{#if area === 'dossier'}
  <DossierPage />
{:else if area === 'repertoire'}
  <RepertoirePage />
{:else if area === 'collections'}
  {#if id}<CollectionPage {id} />{:else}<CollectionsPage />{/if}
{:else if !id}
  <NotFoundPage />
{:else if area === 'print'}
  <PrintPage {id} />
{:else if area === 'guess'}
  <GuessPage {id} />
{:else}
  <DrillPage game={id} />
{/if}
