<!-- A lesson's exercises, one after another, from the first that is not done. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { playExercise } from '../api/puzzles';
  import type { GameKind, LessonView } from '../api/types';
  import { language } from '../i18n/language.svelte';
  import NewGameDialog from '../new-game/NewGameDialog.svelte';
  import { firstGame } from '../new-game/first-game';
  import BoardLayout from '../puzzles/BoardLayout.svelte';
  import { coursePath, lessonPath } from '../puzzles/paths';
  import { words as puzzleWords } from '../puzzles/words';
  import { Exercise } from './exercise.svelte';
  import ExerciseBoard from './ExerciseBoard.svelte';
  import { sayingOf } from './saying';
  import { words } from './words';

  let { game, lesson }: { game: GameKind; lesson: LessonView } = $props();

  const { card, exercises, next } = untrack(() => lesson);
  const awaitsGame = card.has_game && !card.is_finished;
  const all = exercises.map(
    (view, exercise) =>
      new Exercise(view, (moves) => playExercise({ game, lesson: card.id, exercise, moves })),
  );

  let place = $state(card.done < card.exercises ? card.done : 0);
  let isPlaying = $state(false);

  const w = $derived(words());
  const exercise = $derived(all[place]);
  const isLast = $derived(place === all.length - 1);
</script>

{#if exercise}
  {const { scene, setback } = $derived(exercise)}
  {const isDone = $derived(scene.progress.kind === 'done')}
  {const saying = $derived(
    isDone && isLast && awaitsGame
      ? { ...sayingOf(exercise), detail: w.gameHelp }
      : sayingOf(exercise),
  )}
  <BoardLayout
    heading={card.title[language.current]}
    back={coursePath(game)}
    {saying}
    trouble={exercise.trouble}
  >
    {#snippet standing()}<span aria-label={w.exercise(place + 1)} role="img">
        {w.exercises(place + 1, all.length)}
      </span>{/snippet}
    {#snippet board()}
      <ExerciseBoard {game} {exercise} />
    {/snippet}
    {#snippet buttons()}
      <button
        class={['button', { primary: scene.progress.kind === 'lost' }]}
        onclick={() => exercise.restart()}
      >
        {w.restart}
      </button>
      {#if setback?.progress.kind === 'again'}
        <button class="button primary" onclick={() => exercise.takeBack()}>
          {puzzleWords().takeBack}
        </button>
      {:else if !isDone}
        <button class="button" disabled={!exercise.view.scene.hint} onclick={() => exercise.hint()}>
          {puzzleWords().hint}
        </button>
      {:else if !isLast}
        <button class="button primary" onclick={() => place++}>{w.next}</button>
      {:else if awaitsGame}
        <button class="button primary" onclick={() => (isPlaying = true)}>{w.play}</button>
      {:else}
        <a class="button primary" href={next ? lessonPath(game, next.id) : coursePath(game)}>
          {next ? w.nextLesson : w.toCourse}
        </a>
      {/if}
      {#if awaitsGame && card.done === card.exercises && !(isDone && isLast)}
        <button class="button" onclick={() => (isPlaying = true)}>{w.play}</button>
      {/if}
    {/snippet}
  </BoardLayout>
{/if}

{#if isPlaying}<NewGameDialog
    {game}
    opponent="computer"
    chosen={firstGame(game)}
    onclose={() => (isPlaying = false)}
  />{/if}
