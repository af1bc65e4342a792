<!-- One of the computer's levels, with its name and whom it suits. -->
<script lang="ts">
  import { levelWords } from '../games/levels';
  import Choice from '../kit/Choice.svelte';
  import { LEVELS } from './setup';
  import { words } from './words';

  interface Props {
    legend: string;
    /** Null when the level is not ours to choose. */
    value: number | null;
    /** The level to describe, if it is not `value`. */
    described?: number;
    onchange(level: number): void;
  }

  let { legend, value, described, onchange }: Props = $props();
  const level = $derived(value ?? described);
  const about = $derived(level === undefined ? null : levelWords(level));
</script>

<div>
  <Choice
    {legend}
    options={LEVELS}
    label={String}
    hint={about ? words().levelHint(about.name, about.suits) : undefined}
    {value}
    {onchange}
  />
</div>

<style>
  /* Room for the longest line, so that nothing moves under a finger that tries the levels. */
  div :global(p) {
    min-height: 2.9em;
  }
</style>
