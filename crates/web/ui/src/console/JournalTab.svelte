<!-- The journal of who came and went, and of what admins and teachers did, newest first. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { EntryKind, JournalEntry } from '../api/types';
  import { personName } from '../games/naming';
  import { day, timeOfDay } from '../i18n/dates';
  import Field from '../kit/Field.svelte';
  import ListEnd from '../kit/ListEnd.svelte';
  import Panel from '../kit/Panel.svelte';
  import { particulars } from './journal';
  import { words } from './words';

  const PAGE_LENGTH = 100;
  const ALARMING: EntryKind[] = ['failed_login', 'muted', 'kicked', 'banned'];

  let search = $state(new URLSearchParams(location.search).get('search') ?? '');
  let kind = $state<EntryKind | ''>('');
  const w = $derived(words().journal);
  const entries = $derived.by(() => {
    const query = { search, kind: kind || undefined };
    return new Paged<JournalEntry>(PAGE_LENGTH, (last) =>
      get('/app/admin/journal', { query: { ...query, before: last?.id } }),
    );
  });
</script>

<Panel title={words().tabs.journal} help={w.help}>
  <div class="filters">
    <Field label={w.search} type="search" autocomplete="off" bind:value={search} />
    <select class="field" aria-label={w.kind} bind:value={kind}>
      <option value="">{w.everything}</option>
      {#each Object.entries(w.kinds) as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </div>
  {#if entries.items.length > 0}
    <table>
      <thead>
        <tr>
          {#each [w.time, w.name, w.address, w.kind, w.particulars] as heading (heading)}
            <th class="quiet">{heading}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each entries.items as entry (entry.id)}
          <tr>
            <td class="quiet">{day(entry.at)} {timeOfDay(entry.at, 'medium')}</td>
            <td class="name">{personName(entry.name)}</td>
            <td class="quiet">{entry.address}</td>
            <td class="kind">
              <span class={['tag', { alarm: ALARMING.includes(entry.kind) }]}>
                {w.kinds[entry.kind]}
              </span>
            </td>
            <td class="particulars quiet">{particulars(entry)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <ListEnd list={entries} empty={w.none} />
</Panel>

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: end;
    gap: 8px;
  }

  select {
    height: 42px;
    color: inherit;
    font-family: inherit;
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }

  th {
    padding-bottom: 6px;
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  td {
    padding: 8px 12px 8px 0;
  }

  td:not(.name, .particulars) {
    overflow-wrap: normal;
  }

  @media (max-width: 599px) {
    thead {
      display: none;
    }

    tbody tr {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      padding: 8px 0;
    }

    td {
      padding: 0;
    }

    td:nth-child(n + 3) {
      text-align: right;
    }

    .name,
    .kind {
      grid-row: 1;
    }

    td.particulars {
      grid-column: 1 / -1;
      text-align: left;
    }
  }
</style>
