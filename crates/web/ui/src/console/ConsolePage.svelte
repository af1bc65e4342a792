<!-- The admin's console: its tabs, and the one that is open. -->
<script lang="ts">
  import RegisterForm from '../account/RegisterForm.svelte';
  import { club } from '../api/club.svelte';
  import DirectTab from '../direct/DirectTab.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import { words as shellWords } from '../shell/words';
  import AdminsOnly from './AdminsOnly.svelte';
  import ClassTab from './ClassTab.svelte';
  import JournalTab from './JournalTab.svelte';
  import NowTab from './NowTab.svelte';
  import PeopleTab from './PeopleTab.svelte';
  import SettingsTab from './SettingsTab.svelte';
  import StorageTab from './storage/StorageTab.svelte';
  import { words } from './words';

  const TABS = ['now', 'people', 'journal', 'class', 'direct', 'storage', 'settings'] as const;

  let { tab = 'now' }: { tab?: (typeof TABS)[number] } = $props();
  let stopped = $state(false);
  const w = $derived(words());
  const tabs = $derived(
    TABS.map((it) => ({
      name: w.tabs[it],
      href: it === 'now' ? '/admin' : `/admin/${it}`,
      current: it === tab,
    })),
  );
</script>

{#if stopped}
  <DeadEnd title={w.stopped} help={w.stoppedHelp}><code class="command">qishe</code></DeadEnd>
{:else}
  <AdminsOnly>
    <Page width="72rem">
      <div class="head unprinted">
        <h1>{shellWords().titles.console}</h1>
        <LinkTabs label={shellWords().titles.console} {tabs} />
      </div>
      {#if tab === 'now'}
        {#if !club.user?.member}
          <div class="urgent">
            <Panel title={w.secure} help={w.secureHelp}><RegisterForm /></Panel>
          </div>
        {/if}
        <NowTab />
      {:else if tab === 'people'}
        <PeopleTab />
      {:else if tab === 'journal'}
        <JournalTab />
      {:else if tab === 'class'}
        <ClassTab />
      {:else if tab === 'direct'}
        <DirectTab />
      {:else if tab === 'storage'}
        <StorageTab />
      {:else}
        <SettingsTab onstop={() => (stopped = true)} />
      {/if}
    </Page>
  </AdminsOnly>
{/if}

<style>
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    gap: 12px;
  }

  .urgent > :global(section) {
    border-color: var(--accent);
  }

  @media (min-width: 800px) {
    .head {
      grid-template-columns: 1fr 40rem;
    }

    .urgent > :global(section) {
      grid-template-columns: 1fr 1fr;
      gap: 40px;
    }
  }
</style>
