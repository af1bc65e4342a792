<!-- A lesson of homework, from the first exercise that is not done. It has no hints. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameKind, LessonView } from '../../api/types';
  import { Exercise } from '../../lessons/exercise.svelte';
  import ExerciseBoard from '../../lessons/ExerciseBoard.svelte';
  import { sayingOf } from '../../lessons/saying';
  import { words as lessonWords } from '../../lessons/words';
  import { words as puzzleWords } from '../../puzzles/words';
  import { words } from '../words';
  import TaskLayout from './TaskLayout.svelte';
  import { promised, type Work } from './work';

  let { work, game, lesson }: { work: Work; game: GameKind; lesson: LessonView } = $props();

  const all = untrack(() => lesson).exercises.map(
    (view, exercise) =>
      new Exercise(view, async (moves) =>
        promised((await work.send({ kind: 'exercise', exercise, moves })).scene),
      ),
  );

  let place = $state(untrack(() => work.cell.steps % all.length));

  const w = $derived(lessonWords());
  const exercise = $derived(all[place]);
</script>

{#if exercise}
  {const { kind } = $derived(exercise.scene.progress)}
  <TaskLayout
    {work}
    saying={work.isGivenUp ? { title: words().states.given_up } : sayingOf(exercise)}
    trouble={exercise.trouble}
  >
    {#snippet standing()}
      <span aria-label={w.exercise(place + 1)} role="img">
        {w.exercises(place + 1, all.length)}
      </span>
    {/snippet}
    {#snippet board()}<ExerciseBoard {game} {exercise} disabled={work.isGivenUp} />{/snippet}
    {#snippet actions()}
      {#if !work.isGivenUp}
        {#if exercise.setback?.progress.kind === 'again'}
          <button class="button primary" onclick={() => exercise.takeBack()}>
            {puzzleWords().takeBack}
          </button>
        {:else if kind !== 'done'}
          <button
            class={['button', { primary: kind === 'lost' }]}
            onclick={() => exercise.restart()}
          >
            {w.restart}
          </button>
        {:else if place < all.length - 1}
          <button class="button primary" onclick={() => place++}>{w.next}</button>
        {/if}
      {/if}
    {/snippet}
  </TaskLayout>
{/if}
