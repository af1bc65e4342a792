<!-- The sections that a search has found, each with the words marked in an excerpt. -->
<script lang="ts">
  import type { passagesOf } from './passages';
  import { excerpt, marked, type Found } from './search';
  import { words } from './words';

  let { found }: { found: Found<ReturnType<typeof passagesOf>[number]> } = $props();
  const w = $derived(words());
  const { passages, terms, isPartial } = $derived(found);
  const count = $derived(passages.length);
</script>

{#snippet withMarks(whole: string)}
  {#each marked(whole, terms) as { text, isMarked }, at (at)}
    {#if isMarked}<mark>{text}</mark>{:else}{text}{/if}
  {/each}
{/snippet}

<p class={count === 0 ? 'empty' : 'quiet'} role="status">
  {count === 0 ? w.nothing : isPartial ? w.partial : w.found(count)}
</p>
{#if count > 0}
  <ul class="card rows" aria-label={w.results}>
    {#each passages as { href, title, within, text } (href)}
      <li>
        <a class="grow" {href}>
          <strong>{@render withMarks(title)}</strong>
          {#if within}<span class="tag">{within}</span>{/if}
          <p class="quiet">{@render withMarks(excerpt(text, terms))}</p>
        </a>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 0 16px;
  }

  a {
    padding: 4px 0;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: 4px;
    font-weight: 600;
  }

  a p {
    margin-top: 4px;
    line-height: 1.6;
  }

  mark {
    border-radius: 3px;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }

  @media (hover: hover) {
    a:hover strong {
      text-decoration: underline;
    }
  }
</style>
