<!-- One of the lists in an import's report, with its first few rows until more are asked for. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { words } from './words';

  interface Props {
    title: string;
    items: T[];
    /** It may be more than the club lists. */
    count: number;
    children: Snippet<[T]>;
  }

  let { title, items, count, children }: Props = $props();

  const AT_FIRST = 20;

  let all = $state(false);
  const listed = $derived(all ? items : items.slice(0, AT_FIRST));
</script>

{#if items.length > 0}
  <section aria-label={title}>
    <h3>{title}</h3>
    <ul class="rows">
      {#each listed as item (item)}
        <li><div class="grow">{@render children(item)}</div></li>
      {/each}
    </ul>
    {#if listed.length < items.length}
      <button class="button" onclick={() => (all = true)}>{words().showAll(items.length)}</button>
    {:else if count > items.length}
      <p class="quiet">{words().unlisted(count - items.length)}</p>
    {/if}
  </section>
{/if}

<style>
  section {
    overflow-wrap: anywhere;
    font-size: 0.9375rem;
  }

  h3 {
    font-size: inherit;
    font-weight: 600;
  }
</style>
