<!-- A pupil's ratings and counts, for each game that they have played or solved puzzles of. -->
<script lang="ts">
  import type { PupilReport } from '../../api/types';
  import { ratingName } from '../../games/naming';
  import { inLanguage, language, type Language } from '../../i18n/language.svelte';
  import { poolName, POOLS } from '../../people/pools';
  import { words as puzzleWords } from '../../puzzles/words';
  import { words } from './words';

  let { report, lang = language.current }: { report: PupilReport; lang?: Language } = $props();

  const NONE = '–';

  const w = $derived(inLanguage(lang, words));
  const rows = $derived(
    POOLS.map((pool) => ({
      pool,
      play: report.standings.find((it) => it.pool === pool && it.wins + it.draws + it.losses > 0),
      puzzles: report.puzzles.find((it) => it.game === pool && it.solved + it.themes.length > 0),
    })).filter(({ play, puzzles }) => play || puzzles),
  );
</script>

{#if rows.length === 0}
  <p class="quiet">{w.noResults}</p>
{:else}
  <table>
    <thead>
      <tr>
        {#each [w.game, w.rating, w.tally, inLanguage(lang, puzzleWords).rating, w.solved] as name (name)}<th
            scope="col"
          >
            {name}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { pool, play, puzzles } (pool)}
        <tr>
          <th scope="row">{inLanguage(lang, () => poolName(pool))}</th>
          <td>{play?.rating ? ratingName(play.rating) : NONE}</td>
          <td>{play ? `${play.wins} / ${play.draws} / ${play.losses}` : NONE}</td>
          <td>
            {puzzles?.rating.tries
              ? ratingName({
                  ...puzzles.rating,
                  value: puzzles.rating.rating,
                  games: puzzles.rating.tries,
                })
              : NONE}
          </td>
          <td>{puzzles?.solved ?? NONE}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  th,
  td {
    padding: 0.35em 2px;
    border-bottom: 1px solid var(--line);
  }

  thead th {
    color: var(--quiet);
    font-size: 0.85em;
    font-weight: 400;
  }

  th:first-child {
    text-align: left;
  }
</style>
