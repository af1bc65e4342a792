<!-- The three times of a clock, to be typed. -->
<script lang="ts">
  import type { TimeControl } from '../api/types';
  import Duration from './Duration.svelte';
  import { words } from './words';

  const TIMES = ['game_seconds', 'move_seconds', 'increment_seconds'] as const;

  let { clock = $bindable() }: { clock: TimeControl } = $props();
  const w = $derived(words());
</script>

<div class="times">
  {#each TIMES as time (time)}
    <Duration
      label={w.times[time]}
      withMinutes={time === 'game_seconds'}
      disabled={time === 'increment_seconds' && clock.game_seconds === 0}
      bind:seconds={clock[time]}
    />
  {/each}
  <p class="quiet">{w.timesHint}</p>
</div>

<style>
  .times {
    display: grid;
    gap: 8px;
  }
</style>
