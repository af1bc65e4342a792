<!-- The page's line to its end, and the choices for the next move. -->
<script lang="ts">
  import type { TeachingView } from '../api/types';
  import { words as recordWords } from '../record/words';
  import { ROOT } from '../record/tree';
  import { moveName } from './position';
  import { words } from './words';

  let { view, ongo }: { view: TeachingView; ongo(node: number): void } = $props();

  const w = $derived(words());
  const { steps, forks } = $derived(view);
  const played = $derived(view.board.page?.view?.moves.length ?? 0);
  const present = $derived(steps[played - 1]?.node ?? ROOT);
  let line = $state<HTMLElement>();

  $effect(() => {
    void present;
    line?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  });
</script>

{#snippet step(node: number, text: string)}
  <button class="button" aria-current={node === present} onclick={() => ongo(node)}>{text}</button>
{/snippet}

{#if forks.length > 1}
  <div role="group" aria-label={recordWords().forks}>
    <p class="quiet">{recordWords().forks}</p>
    {#each forks as fork (fork.node)}{@render step(fork.node, moveName(fork))}{/each}
  </div>
{/if}
{#if steps.length === 0}
  <p class="quiet">{w.noMoves}</p>
{:else}
  <div role="group" aria-label={w.moves} bind:this={line}>
    <p class="quiet">{w.moves}</p>
    {@render step(ROOT, w.start)}
    {#each steps as it (it.node)}{@render step(it.node, moveName(it))}{/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  p {
    width: 100%;
  }

  button {
    padding: 0 0.5em;
    font-size: max(0.85em, 0.875rem);
  }

  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
