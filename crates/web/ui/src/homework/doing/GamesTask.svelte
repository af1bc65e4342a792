<!-- Games against a level. They are played at ordinary tables, and the club counts each as it ends. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { judgeLine } from '../../api/records';
  import Board from '../../board/Board.svelte';
  import { cellsAfter } from '../../games/position';
  import { gameWords } from '../../games/words';
  import Awaited from '../../kit/Awaited.svelte';
  import { lettering } from '../../settings/lettering';
  import { preferences } from '../../settings/preferences.svelte';
  import { tablePath } from '../../shell/paths';
  import { router } from '../../shell/router.svelte';
  import { words } from '../words';
  import { openPractice, unfinishedPractice, type Practice } from './practice';
  import TaskLayout from './TaskLayout.svelte';
  import type { Work } from './work';

  let { work, task }: { work: Work; task: Practice } = $props();

  let isOpening = $state(false);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const { game, steps, level, wins } = $derived(task);
  const found = new Fetched(async () => {
    const view = await judgeLine({ game, moves: [] });
    return { view, table: await unfinishedPractice(task, view.start) };
  });
  const saying = $derived({
    title: w.gamesTask(steps, level, wins),
    detail: work.isOver ? w.states[work.cell.state] : wins ? w.winsHelp : w.gamesHelp,
    tone: work.cell.state === 'done' ? ('good' as const) : undefined,
  });

  onMount(() => void found.refresh());

  /** It looks again first, since another tab or a lost answer may have opened a table. */
  async function play(start: string) {
    if (isOpening) return;
    [isOpening, trouble] = [true, null];
    try {
      const table = (await unfinishedPractice(task, start)) ?? (await openPractice(task));
      router.go(tablePath(table.id));
    } catch (error) {
      [isOpening, trouble] = [false, error];
    }
  }
</script>

<TaskLayout {work} {saying} {trouble}>
  {#snippet standing()}<span>{w.doneOf(work.cell.steps, steps)}</span>{/snippet}
  {#snippet board()}
    <Awaited answer={found}>
      {#snippet children({ view, table })}
        <Board
          {game}
          size={view.board}
          cells={cellsAfter(table ?? view)}
          look={preferences.look}
          lettering={lettering()}
          label={gameWords().games[game]}
        />
      {/snippet}
    </Awaited>
  {/snippet}
  {#snippet actions()}
    {#if found.value && !work.isOver}
      {const { view, table } = $derived(found.value)}
      <button class="button primary" aria-busy={isOpening} onclick={() => play(view.start)}>
        {table ? w.backToGame : w.play}
      </button>
    {/if}
  {/snippet}
</TaskLayout>
