<!-- A card for what may be wider than the screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="card" role="group" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  @media print {
    div {
      overflow: visible;
      border: 0;
      background: none;
    }
  }
</style>
