<!-- The board of an exercise. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import PlaybackBoard from '../puzzles/PlaybackBoard.svelte';
  import type { Exercise } from './exercise.svelte';

  let {
    game,
    exercise,
    disabled = false,
  }: { game: GameKind; exercise: Exercise; disabled?: boolean } = $props();

  $effect(() => {
    const { playback } = exercise;
    return () => playback.stop();
  });
</script>

{#key exercise}
  <PlaybackBoard
    {game}
    side={exercise.view.scene.view.turn}
    playback={exercise.playback}
    canMove={exercise.canMove && !disabled}
    pointers={exercise.pointers}
    stars={exercise.scene.stars}
    onmove={(move) => exercise.move(move)}
  />
{/key}
