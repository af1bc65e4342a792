<!-- Each game's puzzle of the day, for the home page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { dailyPuzzle } from '../api/puzzles';
  import Board from '../board/Board.svelte';
  import { GAMES, isFlippedFor } from '../games/games';
  import { gameWords } from '../games/words';
  import Awaited from '../kit/Awaited.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import Cards from './Cards.svelte';
  import LinkCard from './LinkCard.svelte';
  import { puzzlePath } from './paths';
  import { goalText } from './saying';
  import { words } from './words';

  const w = $derived(words());
  const puzzles = new Fetched(() => Promise.all(GAMES.map(dailyPuzzle)));

  onMount(() => void puzzles.refresh());
</script>

<section aria-label={w.daily}>
  <Awaited answer={puzzles}>
    {#snippet children(all)}
      <Cards title={w.daily}>
        {#each all as puzzle (puzzle.id)}
          {const { id, game, side, view, last } = $derived(puzzle)}
          {const name = $derived(gameWords().games[game])}
          <LinkCard
            href={puzzlePath(id)}
            title={name}
            help={puzzle.is_over ? w.endings[puzzle.mark] : goalText(puzzle)}
          >
            <div>
              <Board
                {game}
                size={view.board}
                cells={view.board.start}
                {last}
                flipped={isFlippedFor(game, side)}
                look={preferences.look}
                label={name}
              />
            </div>
          </LinkCard>
        {/each}
      </Cards>
    {/snippet}
  </Awaited>
</section>

<style>
  section {
    display: grid;
    gap: 10px;
  }

  div {
    flex: none;
    width: 9rem;
    height: 9rem;
  }
</style>
