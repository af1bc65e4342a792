<!-- Finds the puzzle that is to come next, and gives this page its address. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { dailyPuzzle, nextDue, nextPuzzle } from '../api/puzzles';
  import type { GameKind } from '../api/types';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { mistakePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { hubPath, puzzlePath } from './paths';
  import { readWay } from './way';
  import { words } from './words';

  let { game, to }: { game: GameKind; to: 'next' | 'daily' | 'due' } = $props();

  let isOpen = true;

  async function find(): Promise<string | null> {
    const [{ theme }, after] = [
      readWay(router.query),
      new URLSearchParams(router.query).get('after'),
    ];
    if (to === 'daily') return puzzlePath((await dailyPuzzle(game)).id);
    if (to === 'next')
      return puzzlePath((await nextPuzzle({ game, theme, after: after ?? undefined })).id, {
        theme,
      });
    const { puzzle, mistake } = await nextDue(after);
    return puzzle ? puzzlePath(puzzle, { due: '' }) : mistake && `${mistakePath(mistake)}?due`;
  }

  const found = new Fetched(async () => {
    const path = await find();
    if (path && isOpen) router.go(path, { replace: true });
    return { path };
  });

  onMount(() => {
    void found.refresh();
    return () => (isOpen = false);
  });
</script>

<Awaited answer={found}>
  {#snippet children({ path })}
    {#if !path}
      <DeadEnd title={words().nothingDue} help={words().dueHelp}>
        <a class="button primary" href={hubPath(game)}>{words().toPuzzles}</a>
      </DeadEnd>
    {/if}
  {/snippet}
</Awaited>
