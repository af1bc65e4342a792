<!-- One of the usual clocks. -->
<script lang="ts">
  import type { TimeControl } from '../api/types';
  import Choice from '../kit/Choice.svelte';
  import { CLOCK_PRESETS, namesOf, presetOf } from './setup';
  import { words } from './words';

  let { clock = $bindable() }: { clock: TimeControl } = $props();
</script>

<Choice
  legend={words().clock}
  options={namesOf(CLOCK_PRESETS)}
  label={(name) => words().clocks[name]}
  value={presetOf(CLOCK_PRESETS, clock)}
  onchange={(name) => (clock = { ...CLOCK_PRESETS[name] })}
/>
