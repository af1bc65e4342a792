<!-- A button for each of some moves that can follow one position. -->
<script lang="ts">
  import { notation } from '../settings/preferences.svelte';
  import { plyText } from '../table/score-sheet';
  import type { RecordViewer } from './viewer.svelte';

  interface Props {
    viewer: RecordViewer;
    /** How many plies lead to the position. */
    after: number;
    nodes: number[];
    /** In the move list they show how the line goes on, and the Tab key passes them by. */
    inList?: boolean;
  }

  let { viewer, after, nodes, inList = false }: Props = $props();

  const length = $derived(inList && nodes.length <= 4 ? 3 : 1);

  function opening(first: number): string {
    const texts = [];
    let node: number | undefined = first;
    for (; node && texts.length < length; [node] = viewer.tree.children(node)) {
      const step = viewer.tree.step(node);
      texts.push(plyText(step.move, step, notation()));
    }
    return texts.join(' ') + (node && length > 1 ? ' …' : '');
  }
</script>

{#each nodes as node (node)}
  <button
    data-repeats
    class={{ inList }}
    tabindex={inList ? -1 : 0}
    aria-current={node === viewer.nodes[after + 1] ? 'true' : undefined}
    onclick={() => viewer.branch(after, viewer.tree.step(node).move)}
  >
    {opening(node)}
  </button>
{/each}

<style>
  button {
    flex: none;
    min-height: 32px;
    padding: 0 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    font-size: 0.9375rem;
    outline-offset: -2px;
  }

  .inList {
    min-height: 25px;
    padding: 0 7px;
    font-size: 0.8125rem;
  }

  button:hover {
    background: var(--well);
  }

  [aria-current] {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
