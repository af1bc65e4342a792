<!-- The page of one puzzle: fetches it, with the collection that it is being played in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { Refusal } from '../api/http';
  import { openCollection, openPuzzle, stepThrough } from '../api/puzzles';
  import { explain } from '../api/refusals';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { router } from '../shell/router.svelte';
  import PuzzleBoard from './PuzzleBoard.svelte';
  import { Solving } from './solving.svelte';
  import { readWay } from './way';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const way = readWay(router.query);
  const collection = new Fetched(async () => (way.in ? openCollection(way.in) : null));
  const opened = new Fetched(async () => {
    const [puzzle] = await Promise.all([openPuzzle(id), collection.refresh()]);
    const { heading, items = [] } = collection.value ?? {};
    // A stage that was met outside the ladder has still to be passed in it.
    const isNextStage = heading?.kind === 'ladder' && items[heading.stage]?.id === id;
    const solving = new Solving(puzzle, (step) => stepThrough(id, step));
    if (puzzle.is_due || (puzzle.is_over && isNextStage)) await solving.again();
    return solving;
  });

  onMount(() => {
    void opened.refresh();
    return () => opened.value?.playback.stop();
  });
</script>

{#if opened.trouble instanceof Refusal && opened.trouble.code === 'no_such_puzzle'}
  <DeadEnd title={words().missing} help={explain(opened.trouble)}>
    <a class="button primary" href="/puzzles">{words().toPuzzles}</a>
  </DeadEnd>
{:else}
  <Awaited answer={opened}>
    {#snippet children(solving)}<PuzzleBoard {solving} {way} {collection} />{/snippet}
  </Awaited>
{/if}
