<!-- The state of work on a task, as a sign that needs no colour. -->
<script lang="ts">
  import type { WorkState } from '../api/types';

  let { state }: { state: WorkState } = $props();

  const SIGNS = { untouched: '○', begun: '…', done: '✓', given_up: '✕' };
</script>

<b class={state} aria-hidden="true">{SIGNS[state]}</b>

<style>
  b {
    color: var(--quiet);
  }

  .done {
    color: var(--good);
  }

  .given_up {
    color: var(--accent);
  }
</style>
