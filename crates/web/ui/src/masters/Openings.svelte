<!-- Favourite openings, each on a small board. -->
<script lang="ts">
  import type { FavouriteOpening, GameKind } from '../api/types';
  import Board from '../board/Board.svelte';
  import { GAME, isFlippedFor } from '../games/games';
  import { cellsAfter, lastMove, stoneNumbers } from '../games/position';
  import { gameWords } from '../games/words';
  import { language } from '../i18n/language.svelte';
  import WhenVisible from '../kit/WhenVisible.svelte';
  import { notation, preferences } from '../settings/preferences.svelte';
  import { plyText } from '../table/score-sheet';
  import { percent, windowOn } from './highlights';
  import { words } from './words';

  let { game, openings }: { game: GameKind; openings: FavouriteOpening[] } = $props();
</script>

<div class="openings">
  {#each openings as opening (opening)}
    {const moves = $derived(
      opening.moves.map((it, ply) => plyText(it, opening.plies[ply], notation())),
    )}
    <figure>
      <div class={game}>
        <WhenVisible>
          <Board
            {game}
            size={opening.board}
            cells={cellsAfter(opening)}
            last={lastMove(opening)}
            numbers={stoneNumbers(opening, opening.moves.length)}
            crop={GAME[game].playsAnywhere
              ? windowOn(opening.moves, opening.board.files)
              : undefined}
            flipped={isFlippedFor(game, opening.side)}
            look={preferences.look}
            label={moves.join(' ')}
          />
        </WhenVisible>
      </div>
      <figcaption>
        <b>{words().as(gameWords().colours[opening.side])} <span>{percent(opening.share)}</span></b>
        {#if opening.title}<p class="title">{opening.title[language.current]}</p>{/if}
        <p aria-hidden="true">
          {#each moves as move, index (index)}<span>{move}</span>{/each}
        </p>
      </figcaption>
    </figure>
  {/each}
</div>

<style>
  .openings {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 14px 12px;
  }

  figure {
    margin: 0;
  }

  figure > div {
    aspect-ratio: 1;
  }

  figure > .xiangqi {
    aspect-ratio: 9 / 10;
  }

  b {
    display: flex;
    justify-content: space-between;
    margin-top: 6px;
    font-size: 0.8125rem;
    font-weight: 600;
  }

  b span {
    color: var(--accent);
  }

  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    color: var(--quiet);
    font-size: 0.75rem;
  }

  .title {
    color: var(--ink);
    font-size: 0.8125rem;
    line-height: 1.3;
  }
</style>
