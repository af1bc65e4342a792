<!-- The tasks in a row, each with its state. -->
<script lang="ts">
  import type { HomeworkSheet } from '../../api/types';
  import { workPath } from '../../classes/paths';
  import { isOver } from '../progress';
  import StateSign from '../StateSign.svelte';
  import { words } from '../words';

  let { sheet, current }: { sheet: HomeworkSheet; current: number } = $props();

  const w = $derived(words());

  function centre(strip: HTMLElement) {
    strip.children[current]?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
</script>

<nav aria-label={w.tasks} {@attach centre}>
  {#each sheet.cells as cell, task (task)}
    <a
      href={workPath(sheet.card.id, task)}
      aria-label="{w.task(task + 1)}: {w.states[cell.state]}"
      aria-current={task === current ? 'step' : undefined}
    >
      {task + 1}
      {#if isOver(cell)}<StateSign state={cell.state} />{/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    gap: 4px;
    overflow-x: auto;
  }

  a {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 2px;
    width: 2.75rem;
    height: 2rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--card);
    color: inherit;
    font-size: 0.875rem;
    text-decoration: none;
    outline-offset: -2px;
  }

  [aria-current] {
    border: 2px solid var(--ink);
    font-weight: 600;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    nav {
      flex-wrap: wrap;
      max-height: 11rem;
    }
  }
</style>
