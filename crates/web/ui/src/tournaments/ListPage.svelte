<!-- The tournaments that are coming or running, or those that are over. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { TournamentCard } from '../api/types';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import ListEnd from '../kit/ListEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { mayOrganise } from './organising';
  import { LIST_PATH, NEW_PATH, PAST_PATH } from './paths';
  import TournamentRow from './TournamentRow.svelte';
  import { words } from './words';

  const PAGE_LENGTH = 50;

  let { over }: { over: boolean } = $props();
  const list = new Paged<TournamentCard>(PAGE_LENGTH, (last) =>
    get('/api/v1/tournaments', { query: { over, before: last?.created } }),
  );
  const w = $derived(words());
  const tabs = $derived([
    { name: w.current, href: LIST_PATH, current: !over },
    { name: w.past, href: PAST_PATH, current: over },
  ]);
</script>

<Page width="48rem">
  <div class="top">
    <h1 class="grow">{w.tournaments}</h1>
    {#if mayOrganise()}
      <a class="button primary" href={NEW_PATH}>{w.create}</a>
    {/if}
  </div>
  <LinkTabs label={w.tournaments} {tabs} />
  {#each list.items as card (card.id)}
    <TournamentRow {card} />
  {/each}
  <ListEnd {list} empty={over ? w.nonePast : w.noneCurrent} />
</Page>

<style>
  .top {
    display: flex;
    align-items: center;
    gap: 14px;
  }
</style>
