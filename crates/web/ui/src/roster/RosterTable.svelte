<!-- A roster's cells, with a tick for each column of names and for each name. -->
<script lang="ts">
  import { columnsOf } from './layout';
  import type { Roster } from './roster.svelte';
  import { words } from './words';

  let { roster }: { roster: Roster } = $props();

  const { rows, heading } = $derived(roster.layout);
  const columns = $derived(columnsOf(rows));
  const entries = $derived(new Map(roster.entries.map((it) => [`${it.row} ${it.column}`, it])));
  const isChosen = (column: number) => roster.choice.columns.includes(column);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={words().table} tabindex="0">
  <table>
    <thead>
      <tr>
        {#each columns as column (column)}
          <th class={{ chosen: isChosen(column) }}>
            <label>
              <input
                type="checkbox"
                bind:checked={() => isChosen(column), (it) => roster.chooseColumn(column, it)}
              />
              {rows[heading]?.[column] || words().column(column + 1)}
            </label>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as cells, row (row)}
        <tr>
          {#each columns as column (column)}
            {const entry = $derived(entries.get(`${row} ${column}`))}
            <td class={{ chosen: isChosen(column) }}>
              {#if entry?.name}
                <label class={{ out: !roster.takes(entry) }}>
                  <input
                    type="checkbox"
                    bind:checked={() => roster.takes(entry), (it) => roster.tick(entry, it)}
                  />
                  {cells[column] || entry.name}
                </label>
              {:else}
                {cells[column]}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: 20rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.875rem;
  }

  th,
  td {
    max-width: 16rem;
    padding: 0 10px;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    color: var(--quiet);
    line-height: 34px;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--well);
    color: var(--ink);
  }

  .chosen {
    color: var(--ink);
  }

  td.chosen {
    background: var(--accent-wash);
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    cursor: pointer;
  }

  input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
  }

  .out {
    text-decoration: line-through;
  }
</style>
