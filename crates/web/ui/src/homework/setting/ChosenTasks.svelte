<!-- The tasks chosen so far, in the order in which pupils get them. -->
<script lang="ts">
  import type { GameKind } from '../../api/types';
  import { gameWords } from '../../games/words';
  import { language } from '../../i18n/language.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import { recordTitle } from '../../library/naming';
  import { goalText } from '../../puzzles/saying';
  import { words as shared } from '../words';
  import type { Draft, Selection } from './draft.svelte';
  import { aboutPuzzle } from './puzzles';
  import { words } from './words';

  let { draft }: { draft: Draft } = $props();

  const { kinds, gamesTask } = $derived(shared());
  const rows = $derived([
    ...rowsOf(draft.lessons, (it) => [it.title[language.current], kinds.lesson]),
    ...rowsOf(draft.records, (it) => [recordTitle(it), kinds.record]),
    ...rowsOf(draft.puzzles, (it) => [goalText(it), aboutPuzzle(it) || kinds.puzzle]),
    ...rowsOf(draft.games, (it) => [gamesTask(it.count, it.level, it.wins), kinds.games]),
  ]);

  function rowsOf<T extends { game: GameKind }>(
    selection: Selection<T>,
    describe: (item: T) => [string, string],
  ) {
    return selection.items.map((item) => {
      const [name, about] = describe(item);
      return {
        key: selection.keyOf(item),
        name,
        about: `${gameWords().games[item.game]} · ${about}`,
        remove: () => selection.remove(item),
      };
    });
  }
</script>

{#if rows.length === 0}
  <p class="empty">{words().noneChosen}</p>
{:else}
  <ol class="rows">
    {#each rows as { key, name, about, remove }, place (key)}
      <li>
        <span class="quiet">{place + 1}</span>
        <div class="grow">
          <p class="one-line">{name}</p>
          <p class="quiet one-line">{about}</p>
        </div>
        <IconButton icon="close" label={words().remove(name)} onclick={remove} />
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    max-height: 16rem;
    overflow-y: auto;
  }

  ol > li {
    padding: 2px 0;
  }
</style>
