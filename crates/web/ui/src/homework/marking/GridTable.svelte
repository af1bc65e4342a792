<!-- Pupils by tasks. The names and the tasks' numbers stay in view as it scrolls. -->
<script lang="ts">
  import type { HomeworkGrid, PupilView } from '../../api/types';
  import { pupilPath } from '../../classes/paths';
  import { taskName } from '../naming';
  import { isMissed, missedBy } from '../progress';
  import StateSign from '../StateSign.svelte';
  import { words as shared } from '../words';
  import { cellText, stepsText, timeText } from './cells';
  import { words } from './words';

  let { grid, onopen }: { grid: HomeworkGrid; onopen(pupil: PupilView, task: number): void } =
    $props();

  const w = $derived(words());
  const { card, tasks, rows } = $derived(grid);
</script>

<div class="card">
  <table aria-label={w.grid}>
    <thead>
      <tr>
        <th scope="col">{w.pupil}</th>
        {#each tasks as task, place (place)}
          {const missed = $derived(missedBy(grid, place))}
          <th scope="col" title={taskName(task)}>
            {place + 1} <small>{shared().kinds[task.kind]}</small>
            <small class={['under', { missed }]}>{w.missedBy(missed)}</small>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { pupil, cells } (pupil.id)}
        <tr>
          <th scope="row">
            <a class="one-line" href={pupilPath(card.class, pupil.id)}>{pupil.name}</a>
            <small>{cells.filter(({ state }) => state === 'done').length} / {tasks.length}</small>
          </th>
          {#each tasks as task, place (place)}
            {const cell = $derived(cells[place])}
            <td>
              {#if cell}
                <button
                  class={{ wrong: isMissed(task, cell) }}
                  aria-label="{pupil.name}, {shared().task(place + 1)}: {cellText(task, cell)}"
                  onclick={() => onopen(pupil, place)}
                >
                  <StateSign state={cell.state} />
                  {#if cell.state !== 'untouched'}
                    {#if cell.tries > 0}{w.triesInCell(cell.tries)}{/if}
                    <small class="under">{stepsText(task, cell)} {timeText(cell.seconds)}</small>
                  {/if}
                </button>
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
    max-width: 100%;
    max-height: 80vh;
    overflow: auto;
    scroll-padding: 3rem 0 0 7rem;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }

  th {
    position: sticky;
    padding: 4px 8px;
    background: var(--card);
    font-weight: 600;
  }

  thead th {
    top: 0;
    z-index: 1;
  }

  th:first-child {
    left: 0;
    width: 1%;
    border-right-color: var(--line-strong);
    text-align: left;
  }

  thead th:first-child {
    z-index: 2;
  }

  a {
    display: block;
    min-width: 3.5rem;
    max-width: min(11rem, 24vw);
    color: inherit;
  }

  small {
    color: var(--quiet);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .under {
    display: block;
  }

  .missed {
    color: var(--accent);
    font-weight: 600;
  }

  button {
    display: block;
    width: 100%;
    min-width: 3.6rem;
    height: 2.75rem;
    padding: 0 4px;
    outline-offset: -2px;
  }

  .wrong {
    background: var(--accent-wash);
  }

  button:hover {
    background: var(--well);
  }
</style>
