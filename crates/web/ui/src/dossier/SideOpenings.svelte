<!-- A player's openings with one side, and how each scored for them. -->
<script lang="ts">
  import type { DossierRow, GameKind, Seat, Tallies } from '../api/types';
  import { choice } from '../explorer/choice.svelte';
  import { count } from '../explorer/explorer-text';
  import ResultBar from '../explorer/ResultBar.svelte';
  import { gamesOf, scoreOf, seenBy, sumOf } from '../explorer/tallies';
  import { words as explorerWords } from '../explorer/words';
  import { GAME, isFlippedFor } from '../games/games';
  import { gameWords } from '../games/words';
  import { language } from '../i18n/language.svelte';
  import { playedBy } from '../library/player-search';
  import { searchFor, searchPath } from '../library/search';
  import { words as libraryWords } from '../library/words';
  import { analysisPath } from '../shell/paths';
  import { words } from './words';

  let { game, name, side, rows }: { game: GameKind; name: string; side: Seat; rows: DossierRow[] } =
    $props();

  const id = $props.id();
  const w = $derived(words());
  const colour = $derived(gameWords().colours[GAME[game].colours[side]]);
  /** Whoever prepares against them sits on the other side. */
  const ownSide = $derived(name.trim() ? ([1, 0] as const)[side] : side);
  const flipped = $derived(isFlippedFor(game, GAME[game].colours[ownSide]) ? '&flipped=1' : '');

  const gamesPath = (opening: string) =>
    searchPath(searchFor({ game, opening, order: 'date', ...playedBy(name, side) }));

  /** The explorer that the link opens goes on with this player's moves. */
  const exploreTheirs = () => Object.assign(choice, { source: 'player', name, side });
</script>

<!-- A blank `opening` finds all their games, and null is for the games that no search finds. -->
{#snippet figures(tallies: Tallies, opening: string | null)}
  {const theirs = $derived(seenBy(side, tallies))}
  {const score = $derived(scoreOf(theirs))}
  {const games = $derived(gamesOf(theirs))}
  {const tally = $derived(w.tally(theirs.first, theirs.draws, theirs.second))}
  <td class="figure">
    {#if opening === null}
      <span>{count(games)}</span>
    {:else}
      <a href={gamesPath(opening)} aria-label={explorerWords().gameCount(games)}>{count(games)}</a>
    {/if}
  </td>
  <td class="figure"><span>{score === null ? '–' : `${score}%`}</span></td>
  <td><div role="img" aria-label={tally} title={tally}><ResultBar tallies={theirs} /></div></td>
{/snippet}

<section class="card" aria-labelledby={id}>
  <h2 {id}>{w.as(colour)}</h2>
  {#if rows.length === 0}
    <p class="quiet">{w.noneAs(colour)}</p>
  {:else}
    <table>
      <thead>
        <tr>
          <th scope="col">{libraryWords().opening}</th>
          <th scope="col" class="figure">{explorerWords().games}</th>
          <th scope="col" class="figure">{w.score}</th>
          <th scope="col" class="results">{w.results.join(' / ')}</th>
        </tr>
      </thead>
      <tbody>
        <tr class="all">
          <th scope="row">{explorerWords().all}</th>
          {@render figures(sumOf(rows.map(({ tallies }) => tallies)), '')}
        </tr>
        {#each rows as { opening, moves, tallies } (opening?.zh ?? '')}
          {const title = $derived(opening?.[language.current] ?? null)}
          <tr>
            <th scope="row">
              {#if title}
                <a
                  href="{analysisPath({ game, moves })}{flipped}#explorer"
                  title={w.study(title)}
                  onclick={exploreTheirs}
                >
                  {title}
                </a>
              {:else}
                {explorerWords().unnamed}
              {/if}
            </th>
            {@render figures(tallies, title)}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    padding: 12px 14px;
  }

  h2 {
    font-size: 1.0625rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
    font-weight: inherit;
    text-align: left;
  }

  thead {
    color: var(--quiet);
    font-size: 0.75rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    padding: 8px 0;
    overflow-wrap: anywhere;
  }

  tbody th a {
    color: inherit;
    text-decoration-color: var(--line-strong);
    text-underline-offset: 3px;
  }

  .all {
    font-weight: 600;
  }

  .figure {
    width: 3.1rem;
    padding-right: 8px;
    text-align: right;
    white-space: nowrap;
  }

  .figure a {
    display: block;
    padding: 8px 0;
  }

  .results {
    width: 32%;
    text-align: center;
  }
</style>
