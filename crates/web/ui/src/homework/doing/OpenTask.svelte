<!-- Tells the club that a task is on show, which starts its time, and draws it by its kind. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { openLesson } from '../../api/puzzles';
  import type { HomeworkSheet } from '../../api/types';
  import Awaited from '../../kit/Awaited.svelte';
  import GamesTask from './GamesTask.svelte';
  import LessonTask from './LessonTask.svelte';
  import PuzzleTask from './PuzzleTask.svelte';
  import RecordTask from './RecordTask.svelte';
  import { Work } from './work';

  let {
    sheet,
    place,
    onsheet,
  }: { sheet: HomeworkSheet; place: number; onsheet(sheet: HomeworkSheet): void } = $props();

  const work = untrack(() => new Work(place, () => sheet, onsheet));
  const task = untrack(() => sheet.tasks[place]);
  const opened = new Fetched(async () => {
    const [{ puzzle }, lesson] = await Promise.all([
      work.send({ kind: 'open' }),
      task?.kind === 'lesson' ? openLesson(task.game, task.lesson) : null,
    ]);
    return { puzzle, lesson };
  });

  onMount(() => void opened.refresh());
</script>

<Awaited answer={opened}>
  {#snippet children({ puzzle, lesson })}
    {#if puzzle}
      <PuzzleTask {work} first={puzzle} />
    {:else if task && lesson}
      <LessonTask {work} game={task.game} {lesson} />
    {:else if task?.kind === 'record'}
      <RecordTask {work} id={task.record} />
    {:else if task?.kind === 'games'}
      <GamesTask {work} {task} />
    {/if}
  {/snippet}
</Awaited>
