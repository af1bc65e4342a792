<!-- The proved puzzles of one collection, a page at a time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { openCollection } from '../../api/puzzles';
  import type { PuzzleView } from '../../api/types';
  import Awaited from '../../kit/Awaited.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import type { Selection } from './draft.svelte';
  import Previews from './Previews.svelte';
  import { choosePuzzles } from './puzzles';
  import { words } from './words';

  let { id, chosen }: { id: string; chosen: Selection<PuzzleView> } = $props();

  const PAGE_LENGTH = 12;

  let all: string[] | undefined;
  let wanted = 0;

  const w = $derived(words());
  const page = new Fetched(async () => {
    const from = wanted;
    all ??= (await openCollection(id)).items.filter((it) => it.state === 'open').map((it) => it.id);
    const puzzles = await choosePuzzles({ ids: all.slice(from, from + PAGE_LENGTH) });
    return { from, to: from + puzzles.length, total: all.length, puzzles };
  });

  function turnTo(from: number) {
    wanted = from;
    void page.refresh();
  }

  onMount(() => turnTo(0));
</script>

<Awaited answer={page}>
  {#snippet children({ from, to, total, puzzles })}
    {#if total === 0}
      <p class="empty">{w.noneProved}</p>
    {:else}
      <Previews {puzzles} {chosen}>
        {#if total > PAGE_LENGTH}
          <div>
            <IconButton
              icon="back"
              label={w.earlier}
              repeats
              disabled={from === 0}
              onclick={() => turnTo(from - PAGE_LENGTH)}
            />
            {w.range(from + 1, to, total)}
            <IconButton
              icon="forward"
              label={w.later}
              repeats
              disabled={to === total}
              onclick={() => turnTo(to)}
            />
          </div>
        {/if}
      </Previews>
    {/if}
  {/snippet}
</Awaited>

<style>
  div {
    display: flex;
    align-items: center;
  }
</style>
