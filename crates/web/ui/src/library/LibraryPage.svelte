<!-- The library: its shelves, a search of them, and the ways in and out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import FoundCollections from '../collections/FoundCollections.svelte';
  import { dossierPath } from '../dossier/address';
  import Icon from '../kit/Icon.svelte';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import Page from '../kit/Page.svelte';
  import NewSetDialog from '../puzzles/NewSetDialog.svelte';
  import { words as puzzleWords } from '../puzzles/words';
  import { router } from '../shell/router.svelte';
  import BinLinks from './bin/BinLinks.svelte';
  import DownloadDialog from './DownloadDialog.svelte';
  import ImportDialog from './import/ImportDialog.svelte';
  import { importer } from './import/importer.svelte';
  import PageDrop from './import/PageDrop.svelte';
  import { keepPlace, pagesOf, returnToPlace } from './list-place';
  import RecordList from './RecordList.svelte';
  import { readSearch, searchPath, searchQuery, SHELVES } from './search';
  import SearchForm from './SearchForm.svelte';
  import { words } from './words';

  let open = $state<'import' | 'download' | 'set' | null>(null);

  const w = $derived(words());
  /** Addresses that ask the same are one search. */
  const path = $derived(searchPath(readSearch(router.query)));
  const search = $derived(readSearch(new URL(path, location.href).search));
  const list = $derived(pagesOf(search));
  const tabs = $derived(
    SHELVES.map((scope) => ({
      name: w.shelves[scope],
      href: searchPath({ ...search, scope }),
      current: scope === search.scope,
    })),
  );
  const onclose = () => (open = null);
  const onimport = () => (open = 'import');

  const user = $derived(club.user?.id);
  $effect(() => {
    if (user) untrack(() => importer.refresh());
  });
  $effect(() => {
    const opened = list;
    return untrack(() => returnToPlace(search, opened));
  });

  let imports = importer.finished;
  $effect(() => {
    if (imports !== importer.finished) untrack(() => list.reload());
    imports = importer.finished;
  });
</script>

<svelte:document onclickcapture={(event) => keepPlace(event, search, list)} />

<Page width="62rem">
  <div class="head">
    <h1 class="kai grow">{w.title}</h1>
    <div class="buttons">
      <button class="button primary" onclick={onimport}>
        <Icon name="plus" />{importer.busy ? w.importing : importer.view ? w.report : w.import}
      </button>
      <a class="button" href="/collections">{w.collections}</a>
      <a class="button" href={dossierPath(search.game, search.player)}>{w.dossier}</a>
      <a class="button" href="/editor">{w.editor}</a>
      <button class="button" onclick={() => (open = 'download')}>{w.download}</button>
      <button class="button" onclick={() => (open = 'set')}>{puzzleWords().makeSet}</button>
    </div>
  </div>
  <LinkTabs label={w.shelf} {tabs} />
  <SearchForm {search} trouble={list.trouble} />
  {#if user && search.scope !== 'club'}<BinLinks oncleared={() => list.reload()} />{/if}
  {#if search.words.trim()}
    <FoundCollections words={search.words} mine={search.scope !== 'club'} />
  {/if}
  {#key list}<RecordList {search} {list} {onimport} />{/key}
</Page>

<PageDrop {onimport} />
{#if open === 'import'}
  <ImportDialog {onclose} />
{:else if open === 'download'}
  <DownloadDialog {onclose} />
{:else if open === 'set'}
  <NewSetDialog search={searchQuery(search, '')} {onclose} />
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
  }

  h1 {
    flex: 1 0 auto;
  }

  @media (max-width: 599px) {
    .buttons {
      flex: 1 1 auto;
      gap: 6px;
    }

    .button {
      flex: 1 1 auto;
      gap: 0;
      padding: 0 8px;
      font-size: 0.9375rem;
    }
  }
</style>
