<!-- Small boards with their captions, in as many columns as there is room for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9rem, 45%), 1fr));
    gap: 8px;
  }

  div > :global(*) {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
    padding: 6px;
    font-size: 0.8125rem;
    line-height: 1.3;
    text-align: left;
  }
</style>
