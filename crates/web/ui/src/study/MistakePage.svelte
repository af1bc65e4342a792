<!-- The page of one mistake: fetches it, to be tried again. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { explain } from '../api/refusals';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { Puzzle } from './puzzle.svelte';
  import PuzzleBoard from './PuzzleBoard.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const puzzle = new Fetched(() => Puzzle.open(id));

  onMount(() => {
    void puzzle.refresh();
    return () => puzzle.value?.reset();
  });
</script>

{#if puzzle.value}
  <PuzzleBoard puzzle={puzzle.value} />
{:else if puzzle.trouble}
  <DeadEnd title={words().missing} help={explain(puzzle.trouble)}>
    <a class="button primary" href="/study">{words().myMistakes}</a>
  </DeadEnd>
{:else}
  <Waiting />
{/if}
