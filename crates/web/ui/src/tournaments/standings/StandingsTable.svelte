<!-- Entrants in the order of their ranks, with their figures, and if asked their games. -->
<script lang="ts">
  import type { TieBreak } from '../../api/types';
  import { entrantName, type Entrant, type Field } from '../field';
  import { figure } from '../naming';
  import { words as shared } from '../words';
  import { crosstable } from './crosstable';
  import { tieBreaksOf } from './rules';
  import { words } from './words';

  interface Props {
    field: Field;
    rows: Entrant[];
    withGames?: boolean;
    /** Gives the teams a column, and not a line under each name. */
    wide?: boolean;
    /** Makes the figures buttons. Points have no tie-break. */
    onpress?(entrant: Entrant, tieBreak: TieBreak | null): void;
  }

  let { field, rows, withGames = false, wide = false, onpress }: Props = $props();
  const { heads } = $derived(shared());
  const { tournament } = $derived(field);
  const tieBreaks = $derived(tieBreaksOf(tournament));
  const games = $derived(withGames ? crosstable(field) : null);
  const hasTeamColumn = $derived(wide && field.hasTeams);
</script>

{#snippet value(it: Entrant, tieBreak: TieBreak | null)}
  {const text = $derived(figure(tieBreak ? (it.tiebreaks[tieBreak] ?? 0) : it.points))}
  <td class={{ main: !tieBreak, pressed: onpress }}>
    {#if onpress}<button aria-haspopup="dialog" onclick={() => onpress(it, tieBreak)}>
        {text}
      </button>{:else}{text}{/if}
  </td>
{/snippet}

<table class="figures">
  <thead>
    <tr>
      <th>{heads.rank}</th>
      {#if games}<th>{heads.number}</th>{/if}
      <th class="words">{heads.name}</th>
      {#if hasTeamColumn}<th class="words">{heads.team}</th>{/if}
      {#each games?.heads ?? [] as head (head)}<th>{head}</th>{/each}
      <th>{heads.points}</th>
      {#each tieBreaks as it (it)}<th>{words().tieBreaks[it].name}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as it (it.entrant)}
      <tr aria-current={onpress && it.entrant === tournament.you.entrant}>
        <td>{it.rank}</td>
        {#if games}<td>{it.number}</td>{/if}
        <th class="words" scope="row">
          {entrantName(it)}
          {#if it.withdrawn && tournament.system !== 'arena'}<span class="tag">
              {shared().withdrawn}
            </span>{/if}
          {#if it.team && !hasTeamColumn}<small class="team">{it.team}</small>{/if}
        </th>
        {#if hasTeamColumn}<td class="words">{it.team}</td>{/if}
        {#each games?.cells(it) ?? [] as { score, detail }, index (index)}
          <td class={{ game: tournament.system !== 'arena' }}>
            {score}{#if detail}<small>{detail}</small>{/if}
          </td>
        {/each}
        {@render value(it, null)}
        {#each tieBreaks as tieBreak (tieBreak)}{@render value(it, tieBreak)}{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .game {
    min-width: 2.2em;
    line-height: 1.2;
    white-space: nowrap;
  }

  .figures .pressed {
    padding: 0;
  }

  button {
    width: 100%;
    min-width: 40px;
    min-height: 40px;
    outline-offset: -2px;
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 4px;
  }

  button:hover {
    color: var(--accent);
  }
</style>
