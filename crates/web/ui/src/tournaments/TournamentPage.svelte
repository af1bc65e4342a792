<!-- A tournament's own page: what it is, our part in it, and a tab for each thing to see. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Page from '../kit/Page.svelte';
  import TabList from '../kit/TabList.svelte';
  import { router } from '../shell/router.svelte';
  import EntrantsTab from './entrants/EntrantsTab.svelte';
  import OwnEntry from './entrants/OwnEntry.svelte';
  import type { Field } from './field';
  import FilesTab from './FilesTab.svelte';
  import type { Followed } from './followed.svelte';
  import Heading from './Heading.svelte';
  import LogTab from './log/LogTab.svelte';
  import RoundsTab from './rounds/RoundsTab.svelte';
  import Bracket from './standings/Bracket.svelte';
  import StandingsTab from './standings/StandingsTab.svelte';
  import { firstTab, tabsOf, type Tab } from './tabs';
  import LiveTab from './watch/LiveTab.svelte';
  import { words } from './words';

  let { field, followed, code }: { field: Field; followed: Followed; code?: string } = $props();
  const { tournament } = $derived(field);
  const panel = $props.id();
  const tabs = $derived(tabsOf(tournament));
  /** An arbiter's tab stays where it is. Others' turns to the pairings when the event begins. */
  const first = untrack(() => firstTab(tournament));
  const usual = $derived(
    first === 'entrants' && !tournament.you.arbiter && tournament.rounds.length > 0
      ? 'rounds'
      : first,
  );
  const tab = $derived(
    tabs.find((it) => router.query === `?tab=${it}`) ?? (tabs.includes(usual) ? usual : 'rounds'),
  );

  const turnTo = (tab: Tab) => router.rewrite(`?tab=${tab}`);
</script>

<Page width="60rem">
  <Heading {tournament} />
  <OwnEntry {field} {followed} {code} />
  <div class="tabs">
    <TabList label={words().parts} {panel} {tabs} value={tab} onchange={turnTo}>
      {#snippet children(it)}{words().tabs[it]}{/snippet}
    </TabList>
  </div>
  <div id={panel} class="panel" role="tabpanel" aria-label={words().tabs[tab]}>
    {#if tab === 'rounds'}
      <RoundsTab {field} {followed} />
    {:else if tab === 'live'}
      <LiveTab {tournament} />
    {:else if tab === 'bracket'}
      <Bracket {field} />
    {:else if tab === 'standings'}
      <StandingsTab {field} />
    {:else if tab === 'entrants'}
      <EntrantsTab {field} {followed} onpair={() => turnTo('rounds')} />
    {:else if tab === 'log'}
      <LogTab {tournament} />
    {:else}
      <FilesTab {tournament} />
    {/if}
  </div>
</Page>

<style>
  .tabs {
    --tab-padding: clamp(6px, 2.4vw, 16px);
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
</style>
