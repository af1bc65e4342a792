<!-- A card that leads somewhere, with a line on what is there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    href,
    title,
    help,
    children,
  }: { href: string; title: string; help: string; children?: Snippet } = $props();
</script>

<a class="card" {href}>
  <span class="grow">
    <b>{title}</b>
    <span class="quiet">{help}</span>
  </span>
  {@render children?.()}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 12px 14px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  a:hover {
    border-color: var(--accent);
  }

  b {
    display: block;
  }
</style>
