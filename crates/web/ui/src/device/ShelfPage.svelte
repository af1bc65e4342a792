<!-- The library while there is no club: the device's records, and the way to open more. -->
<script lang="ts">
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import ImportDialog from '../library/import/ImportDialog.svelte';
  import PageDrop from '../library/import/PageDrop.svelte';
  import { words as libraryWords } from '../library/words';
  import Shelf from './Shelf.svelte';
  import { words } from './words';

  let isImporting = $state(false);

  const onimport = () => (isImporting = true);
</script>

<Page width="62rem">
  <div class="buttons">
    <h1 class="grow">{words().records}</h1>
    <button class="button primary" onclick={onimport}>
      <Icon name="plus" />{libraryWords().import}
    </button>
    <a class="button" href="/editor">{libraryWords().editor}</a>
  </div>
  <Shelf />
</Page>
<PageDrop {onimport} />
{#if isImporting}<ImportDialog onclose={() => (isImporting = false)} />{/if}

<style>
  .buttons {
    align-items: center;
  }

  h1 {
    flex-basis: auto;
  }
</style>
