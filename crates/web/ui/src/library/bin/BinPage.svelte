<!-- The records that this person has deleted, to bring back or to delete for good. -->
<script lang="ts">
  import { club } from '../../api/club.svelte';
  import { Paged } from '../../api/fetched.svelte';
  import { emptyBin, listBin, purgeRecord, restoreBin, restoreRecord } from '../../api/records';
  import type { DeletedRecord, RecordCard } from '../../api/types';
  import Confirm, { type Question } from '../../kit/Confirm.svelte';
  import ListEnd from '../../kit/ListEnd.svelte';
  import Page from '../../kit/Page.svelte';
  import Trouble from '../../kit/Trouble.svelte';
  import Waiting from '../../kit/Waiting.svelte';
  import { recordPath } from '../../shell/paths';
  import { recordTitle } from '../naming';
  import BinRow from './BinRow.svelte';
  import { words } from './words';

  const PAGE_LENGTH = 30;

  let list = $state.raw(pages());
  let asked = $state.raw<{ question: Question; onyes(): void } | null>(null);
  let restored = $state.raw<RecordCard | null>(null);
  let trouble = $state.raw<unknown>(null);
  let busy = $state(false);

  const w = $derived(words());

  function pages() {
    return new Paged<DeletedRecord>(PAGE_LENGTH, async (last) =>
      (await club.identify()).user ? listBin(last?.deleted) : [],
    );
  }

  async function changeOne(card: RecordCard, deed: (id: string) => Promise<unknown>) {
    [restored, trouble] = [null, null];
    try {
      await deed(card.id);
      if (deed === restoreRecord) restored = card;
      list.items = list.items.filter((item) => item.card !== card);
      if (list.items.length === 0) list = pages();
    } catch (error) {
      trouble = error;
    }
  }

  async function changeAll(deed: () => Promise<unknown>) {
    [restored, trouble, busy] = [null, null, true];
    await deed().catch((error) => (trouble = error));
    [list, busy] = [pages(), false];
  }
</script>

<Page width="62rem">
  <div class="head">
    <h1 class="kai grow">{w.title}</h1>
    <a class="button" href="/records?scope=mine">{w.back}</a>
  </div>
  <p class="quiet">{w.help}</p>
  <Trouble {trouble} />
  <p class={{ unseen: !restored }} role="status">
    {#if restored}{w.restored} <a href={recordPath(restored.id)}>{recordTitle(restored)}</a>{/if}
  </p>
  {#if busy}
    <Waiting />
  {:else}
    {#if list.items.length > 0}
      <div class="buttons">
        <button class="button" onclick={() => changeAll(restoreBin)}>{w.restoreAll}</button>
        <button
          class="button danger"
          onclick={() => (asked = { question: w.emptying, onyes: () => changeAll(emptyBin) })}
        >
          {w.emptying.yes}
        </button>
      </div>
      <ul class="card" aria-label={w.title}>
        {#each list.items as record (record.card.id)}
          <BinRow
            {record}
            onrestore={() => changeOne(record.card, restoreRecord)}
            onpurge={() =>
              (asked = { question: w.purging, onyes: () => changeOne(record.card, purgeRecord) })}
          />
        {/each}
      </ul>
    {/if}
    <ListEnd {list} empty={w.nothing} />
  {/if}
</Page>

{#if asked}<Confirm {...asked} onclose={() => (asked = null)} />{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    gap: 16px;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  [role='status'] {
    overflow-wrap: anywhere;
  }
</style>
