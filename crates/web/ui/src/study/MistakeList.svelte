<!-- A person's mistakes, each as a small board that leads to its puzzle. -->
<script lang="ts">
  import { Paged } from '../api/fetched.svelte';
  import { dropMistake, listMistakes } from '../api/study';
  import type { MistakeCard } from '../api/types';
  import Board from '../board/Board.svelte';
  import { isFlippedFor } from '../games/games';
  import { gameWords } from '../games/words';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import ListEnd from '../kit/ListEnd.svelte';
  import WhenVisible from '../kit/WhenVisible.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { mistakePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import GradeSign from './GradeSign.svelte';
  import { gradeNames } from './reasons';
  import { stepText } from './notation';
  import { words } from './words';

  const PAGE_LENGTH = 24;

  let unreadable = $state.raw<string[]>([]);
  let counts = $state.raw({ open: 0, solved: 0 });

  const w = $derived(words());
  const solved = $derived(new URLSearchParams(router.query).has('solved'));
  let list = $derived(api(solved));
  const tabs = $derived(
    w.shelves(counts.open, counts.solved).map((name, place) => ({
      name,
      href: place === 0 ? '/study' : '/study?solved',
      current: solved === (place === 1),
    })),
  );

  function api(isSolved: boolean): Paged<MistakeCard> {
    return new Paged<MistakeCard>(PAGE_LENGTH, async (last) => {
      const page = await listMistakes({ solved: isSolved, before: last?.added });
      [counts, unreadable] = [page, page.unreadable];
      return page.mistakes;
    });
  }

  async function dropUnreadable() {
    await Promise.all(unreadable.map(dropMistake)).then(
      () => (list = api(solved)),
      (error) => (list.trouble = error),
    );
  }
</script>

<LinkTabs label={w.myMistakes} {tabs} />
{#if list.items.length > 0}
  <ul aria-label={w.myMistakes}>
    {#each list.items as { id, line: { game }, board, side, played, grade } (id)}
      <li>
        <a class="card" href={mistakePath(id)}>
          <div class="picture">
            <WhenVisible>
              <Board
                {game}
                size={board}
                cells={board.start}
                flipped={isFlippedFor(game, side)}
                look={preferences.look}
                label={gameWords().games[game]}
              />
            </WhenVisible>
          </div>
          <p>{w.toMove(gameWords().colours[side])}</p>
          <p class="quiet one-line">
            <GradeSign {grade} />
            {stepText(played)} · {gradeNames()[grade]}
          </p>
        </a>
      </li>
    {/each}
  </ul>
{/if}
{#if unreadable.length > 0}
  <p role="status">
    {w.unreadable(unreadable.length)}
    <button class="button" onclick={dropUnreadable}>{w.dropUnreadable}</button>
  </p>
{/if}
<ListEnd {list} empty={solved ? w.noneSolved : w.noneOpen} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 40vw), 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: block;
    padding: 10px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .picture {
    height: min(12.5rem, 40vw);
    margin-bottom: 8px;
  }
</style>
