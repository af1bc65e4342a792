<!-- The club's collections and one's own, and a search of their titles. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import type { FoundCollection } from '../api/types';
  import Title from '../homework/Title.svelte';
  import Icon from '../kit/Icon.svelte';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import ListEnd from '../kit/ListEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { router } from '../shell/router.svelte';
  import CollectionList from './CollectionList.svelte';
  import NewDialog from './NewDialog.svelte';
  import { shelfPath } from './paths';
  import { findCollections } from './requests';
  import { words } from './words';

  const PAGE_LENGTH = 30;

  let isMaking = $state(false);

  const w = $derived(words());
  const query = $derived(new URLSearchParams(router.query));
  const mine = $derived(query.get('scope') === 'mine');
  const sought = $derived(query.get('words') ?? '');
  /** Runs ahead of the address while someone types. */
  let typed = $derived(sought);
  const list = $derived(pagesOf(mine, sought.trim()));
  const tabs = $derived(
    [false, true].map((isMine) => ({
      name: isMine ? w.shelves.mine : w.shelves.club,
      href: shelfPath({ mine: isMine, words: typed }),
      current: isMine === mine,
    })),
  );

  $effect(() => router.settleOn(shelfPath({ mine, words: typed })));

  function pagesOf(mine: boolean, words: string) {
    return new Paged<FoundCollection>(
      PAGE_LENGTH,
      async (last) => (await findCollections(mine, words, last?.added)).collections,
    );
  }
</script>

<Page width="62rem">
  <Title text={w.title} back="/records">
    <button class="button primary" onclick={() => (isMaking = true)}>
      <Icon name="plus" />{w.make}
    </button>
  </Title>
  <LinkTabs label={w.shelf} {tabs} />
  <input
    class="field"
    type="search"
    maxlength="100"
    aria-label={w.search}
    placeholder={w.search}
    bind:value={typed}
  />
  {#if list.items.length > 0}<CollectionList collections={list.items} />{/if}
  <ListEnd {list} empty={sought.trim() ? w.nothingFound : w.none[mine ? 'mine' : 'club']} />
</Page>

{#if isMaking}<NewDialog onclose={() => (isMaking = false)} />{/if}

<style>
  button {
    gap: 2px;
    margin-left: auto;
    padding-left: 8px;
  }
</style>
