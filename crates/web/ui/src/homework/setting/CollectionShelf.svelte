<!-- The teacher's own puzzles and sets, and the classic books. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { overviewOf } from '../../api/puzzles';
  import type { GameKind, PuzzleView } from '../../api/types';
  import Awaited from '../../kit/Awaited.svelte';
  import { bookTitle } from '../../puzzles/collections';
  import { words as puzzleWords } from '../../puzzles/words';
  import CollectionPreviews from './CollectionPreviews.svelte';
  import type { Selection } from './draft.svelte';
  import Select from './Select.svelte';
  import { words } from './words';

  let { game, chosen }: { game: GameKind; chosen: Selection<PuzzleView> } = $props();

  const overview = new Fetched(() => overviewOf(game));
  const options = $derived.by(() => {
    const { loose = 0, sets = [], books = [] } = overview.value ?? {};
    return [
      ...(loose > 0 ? [['mine', puzzleWords().loose]] : []),
      ...sets.map(({ id, title }) => [id, title || puzzleWords().untitled]),
      ...books.map(({ book }) => [book.id, bookTitle(book)]),
    ] as [string, string][];
  });
  let id = $derived(options[0]?.[0] ?? '');

  onMount(() => void overview.refresh());
</script>

<Awaited answer={overview} />
{#if id}
  <Select label={words().collection} {options} bind:value={id} />
  {#key id}<CollectionPreviews {id} {chosen} />{/key}
{:else if overview.value}
  <p class="empty">{words().noCollections} {puzzleWords().ownHelp}</p>
{/if}
