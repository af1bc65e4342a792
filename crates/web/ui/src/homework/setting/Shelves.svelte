<!-- Where tasks come from: a game, and a tab for each kind. -->
<script lang="ts">
  import { readRecord } from '../../api/records';
  import { linkedPuzzles, linkedRecords } from '../../classes/links';
  import { GAMES } from '../../games/games';
  import { gameWords } from '../../games/words';
  import Choice from '../../kit/Choice.svelte';
  import TabList from '../../kit/TabList.svelte';
  import { chosen as last } from '../../puzzles/chosen-game.svelte';
  import CollectionShelf from './CollectionShelf.svelte';
  import type { Draft } from './draft.svelte';
  import DrawnShelf from './DrawnShelf.svelte';
  import GamesShelf from './GamesShelf.svelte';
  import LessonShelf from './LessonShelf.svelte';
  import LinkField from './LinkField.svelte';
  import { choosePuzzles } from './puzzles';
  import RecordShelf from './RecordShelf.svelte';
  import { words } from './words';

  let { draft }: { draft: Draft } = $props();

  const SHELVES = ['drawn', 'books', 'lessons', 'records', 'games'] as const;

  let shelf = $state<(typeof SHELVES)[number]>('drawn');

  const id = $props.id();
  const w = $derived(words());
  const game = $derived(last.game);

  const addPuzzles = async (ids: string[]) => draft.puzzles.add(...(await choosePuzzles({ ids })));
  const addRecords = async (ids: string[]) =>
    draft.records.add(...(await Promise.all(ids.map(readRecord))));
</script>

<Choice
  legend={w.game}
  options={GAMES}
  label={(it) => gameWords().games[it]}
  value={game}
  onchange={(it) => (last.game = it)}
/>
<TabList label={w.addTasks} panel={id} tabs={SHELVES} value={shelf} onchange={(it) => (shelf = it)}>
  {#snippet children(tab)}{w.shelves[tab]}{/snippet}
</TabList>
{#key game}
  <div {id} role="tabpanel">
    {#if shelf === 'drawn'}
      <DrawnShelf {game} chosen={draft.puzzles} />
    {:else if shelf === 'books'}
      <CollectionShelf {game} chosen={draft.puzzles} />
    {:else if shelf === 'lessons'}
      <LessonShelf {game} chosen={draft.lessons} />
    {:else if shelf === 'records'}
      <RecordShelf {game} chosen={draft.records} />
      <LinkField label={w.recordLinks} read={linkedRecords} onadd={addRecords} />
    {:else}
      <GamesShelf {game} chosen={draft.games} />
    {/if}
    {#if shelf === 'drawn' || shelf === 'books'}
      <LinkField label={w.puzzleLinks} read={linkedPuzzles} onadd={addPuzzles} />
    {/if}
  </div>
{/key}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }
</style>
