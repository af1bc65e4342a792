<!-- The moves of a position, a button each, with their games and results. -->
<script lang="ts">
  import type { ExploredMove, GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { language } from '../i18n/language.svelte';
  import { notation } from '../settings/preferences.svelte';
  import { plyText } from '../table/score-sheet';
  import ResultBar from './ResultBar.svelte';
  import { gamesOf, shareOf, sumOf } from './tallies';
  import { count, spoken } from './explorer-text';
  import { words } from './words';

  interface Props {
    game: GameKind;
    moves: ExploredMove[];
    onplay(move: string): void;
  }

  let { game, moves, onplay }: Props = $props();

  const w = $derived(words());
  const all = $derived(sumOf(moves.map(({ tallies }) => tallies)));
  const [first, second] = $derived(GAME[game].colours.map((colour) => gameWords().colours[colour]));
</script>

<div class="row heading" aria-hidden="true">
  <span>{w.move}</span>
  <span class="games">{w.games}</span>
  <span class="results"><span>{first}</span><span>{w.draw}</span><span>{second}</span></span>
</div>
<ul class="rows">
  <!-- By place and not by move, so that the focus stays in the list from one position to the next. -->
  {#each moves as row, place (place)}
    {const text = $derived(plyText(row.move, row, notation()))}
    {const opening = $derived(row.opening?.[language.current])}
    <li>
      <button
        class="row"
        aria-label={[text, opening, spoken(row.tallies, game)].filter(Boolean).join(', ')}
        title={opening}
        onclick={() => onplay(row.move)}
      >
        <span class="move">{text}</span>
        <span class="games">{count(gamesOf(row.tallies))}</span>
        <span class="share">{shareOf(row.tallies, all)}</span>
        <ResultBar {game} tallies={row.tallies} />
        {#if opening}<span class="name one-line">{opening}</span>{/if}
      </button>
    </li>
  {/each}
</ul>
{#if moves.length > 1}
  <div class="row total" role="img" aria-label="{w.all}, {spoken(all, game)}">
    <span>{w.all}</span>
    <span class="games">{count(gamesOf(all))}</span>
    <span></span>
    <ResultBar {game} tallies={all} />
  </div>
{/if}

<style>
  .row {
    display: grid;
    grid-template-columns: 3.9rem 3.5rem 2.1rem minmax(0, 1fr);
    align-items: center;
    align-content: center;
    column-gap: 6px;
    width: 100%;
    min-height: 36px;
    padding: 4px 6px;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: left;
    white-space: nowrap;
  }

  .rows > li {
    padding: 0;
  }

  button {
    outline-offset: -2px;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--well);
    }
  }

  .heading {
    min-height: 0;
    border-bottom: 1px solid var(--line);
  }

  .heading,
  .share,
  .name {
    color: var(--quiet);
    font-size: 0.75rem;
  }

  .results {
    display: flex;
    grid-column: 4;
    justify-content: space-between;
  }

  .move {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .games,
  .share {
    text-align: right;
  }

  .name {
    grid-column: 1 / -1;
  }

  .total {
    border-top: 1px solid var(--line-strong);
    color: var(--quiet);
  }

  @media (max-height: 699px) {
    .row {
      min-height: 28px;
      padding: 0 6px;
    }

    .heading {
      min-height: 0;
    }

    .name {
      display: none;
    }
  }
</style>
