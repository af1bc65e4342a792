<!-- Cards in as many columns as there is room for, under a heading if they have one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

{#if title}<h2>{title}</h2>{/if}
<div>{@render children()}</div>

<style>
  h2 {
    margin-top: 6px;
    font-size: 1.1rem;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(17rem, 30%), 100%), 1fr));
    gap: 8px;
  }

  div:empty {
    display: none;
  }
</style>
