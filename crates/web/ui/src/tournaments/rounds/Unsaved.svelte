<!-- Says that a typed result has not been stored, and offers to send it again. -->
<script lang="ts">
  import { explain } from '../../api/refusals';
  import { words as kitWords } from '../../kit/words';
  import { words as shared } from '../words';
  import type { ResultQueue } from './result-queue.svelte';
  import { words } from './words';

  let { queue }: { queue: ResultQueue } = $props();
  const [first] = $derived(queue.unsaved);
</script>

{#if queue.trouble && first}
  <div class="card buttons">
    <p role="alert">
      <b>{words().unsaved(shared().board(first.board), queue.unsaved.length - 1)}</b>
      {explain(queue.trouble)}
    </p>
    <button class="button primary" onclick={() => queue.flush()}>{kitWords().retry}</button>
    <button class="button" onclick={() => queue.skip()}>{words().giveUp}</button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 8px 8px auto;
    z-index: 6;
    align-items: center;
    max-width: 44rem;
    margin: 0 auto;
    padding: 10px 14px;
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: var(--shadow);
  }

  p {
    flex: 1 1 16rem;
  }
</style>
