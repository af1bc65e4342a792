<!-- The entrants as they will be entered, with the choice of the columns for teams and ratings. -->
<script lang="ts">
  import Switch from '../../kit/Switch.svelte';
  import { DETAILS } from '../../roster/details';
  import { columnsOf } from '../../roster/layout';
  import { words as rosterWords } from '../../roster/words';
  import { words as shared } from '../words';
  import type { EntrantRoster } from './entrant-roster.svelte';
  import type { Fault } from './lines';
  import { words } from './words';

  let { list, faults }: { list: EntrantRoster; faults: (Fault | null)[] } = $props();
  const { rows, heading } = $derived(list.roster.layout);
  const { heads } = $derived(shared());
  const hasBlankTeams = $derived(
    list.columns.team !== null && list.lines.some(({ team }) => !team),
  );
  const isWrong = (fault?: Fault | null) => Boolean(fault) && fault !== 'entered';
  /** What must be mended comes first. */
  const checked = $derived(
    list.lines
      .map((line, index) => ({ ...line, index, fault: faults[index] }))
      .sort((a, b) => Number(isWrong(b.fault)) - Number(isWrong(a.fault))),
  );
</script>

<div class="columns">
  {#each DETAILS as detail (detail)}
    <label>
      <span class="quiet">{heads[detail]}</span>
      <select
        class="field"
        bind:value={() => list.columns[detail], (it) => list.choose(detail, it)}
      >
        <option value={null}>{words().noColumn}</option>
        {#each columnsOf(rows) as column (column)}
          <option value={column}>
            {rows[heading]?.[column] || rosterWords().column(column + 1)}
          </option>
        {/each}
      </select>
    </label>
  {/each}
</div>
{#if hasBlankTeams || list.fillsTeams}
  <Switch
    label={words().fillTeams}
    hint={words().fillTeamsHint}
    bind:checked={() => list.fillsTeams, (it) => (list.fillsTeams = it)}
  />
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="lines card" role="group" aria-label={words().preview} tabindex="0">
  <table class="figures">
    <thead>
      <tr>
        <th class="words">{heads.name}</th><th class="words">{heads.team}</th><th>
          {heads.rating}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each checked as { name, team, rating, fault, index } (index)}
        <tr>
          <td class="words">
            {name}
            {#if fault}<p class={isWrong(fault) ? 'trouble' : 'quiet'}>
                {words().faults[fault](rating)}
              </p>{/if}
          </td>
          <td class="words">{team}</td>
          <td>{rating}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px;
    width: 100%;
  }

  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .lines {
    width: 100%;
    max-height: 14rem;
    padding: 0 6px;
    overflow: auto;
  }
</style>
