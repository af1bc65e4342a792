<!-- The games that this person has yet to finish. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { unfinishedTables } from '../api/tables';
  import type { Snapshot } from '../api/types';
  import { reach } from '../device/reach.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import Retry from '../kit/Retry.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { discard, wayToDiscard } from './discard';
  import UnfinishedGame from './UnfinishedGame.svelte';
  import { words } from './words';

  /** Null until the club has answered. */
  let { tables = $bindable() }: { tables: Snapshot[] | null } = $props();

  /** They are polled, since watching a table would count as sitting at it. */
  const LOOK_EVERY_MS = 4_000;

  const answer = new Fetched(async (): Promise<Snapshot[] | null> => {
    if (document.hidden && tables) return tables;
    const { user } = club.me ?? (await club.identify());
    return user || reach.isSetUp ? unfinishedTables() : [];
  });
  let refusal = $state.raw<unknown>(null);
  let doomedId = $state<string | null>(null);
  const doomed = $derived(tables?.find(({ id }) => id === doomedId));
  const w = $derived(words());

  async function end(table: Snapshot) {
    refusal = null;
    await discard(table).catch((error) => (refusal = error));
    await answer.refresh();
  }

  onMount(() => answer.poll(LOOK_EVERY_MS));
  $effect(() => {
    tables = answer.value;
  });
</script>

<svelte:document onvisibilitychange={() => answer.refresh()} />

<section aria-label={w.unfinished}>
  <h2 class="kai">{w.unfinished}</h2>
  <Trouble trouble={refusal} />
  {#if answer.trouble}
    <Retry trouble={answer.trouble} onretry={() => answer.refresh()} />
  {:else if tables === null}
    <Waiting />
  {:else if tables.length === 0}
    <p class="empty">{w.none}</p>
  {:else}
    <ul>
      {#each tables as table (table.id)}
        <UnfinishedGame {table} ondiscard={() => (doomedId = table.id)} />
      {/each}
    </ul>
  {/if}
</section>

{#if doomed}
  {const table = $derived(doomed)}
  <Loaded floats part={import('../kit/Confirm.svelte')}>
    {#snippet children(Confirm)}<Confirm
        question={{
          title: w.discardTitle,
          text: wayToDiscard(table) === 'resign' ? w.discardResigns : w.discardVoids,
          yes: w.discard,
        }}
        onyes={() => end(table)}
        onclose={() => (doomedId = null)}
      />{/snippet}
  </Loaded>
{/if}

<style>
  h2 {
    margin: 32px 0 14px;
    font-size: 1.35rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: 12px 24px;
    margin: 0;
    padding: 0;
  }
</style>
