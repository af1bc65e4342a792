<!-- The way to the bin, and the button that sends all of one's imports there. -->
<script lang="ts">
  import { clearImports } from '../../api/records';
  import Confirm from '../../kit/Confirm.svelte';
  import Trouble from '../../kit/Trouble.svelte';
  import { BIN_PATH } from '../../shell/paths';
  import { words } from './words';

  let { oncleared }: { oncleared(): void } = $props();

  let stage = $state<'idle' | 'asking' | 'clearing'>('idle');
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());

  async function clear() {
    [stage, trouble] = ['clearing', null];
    await clearImports().catch((error) => (trouble = error));
    stage = 'idle';
    oncleared();
  }

  function onclose() {
    if (stage === 'asking') stage = 'idle';
  }
</script>

<div>
  <button aria-busy={stage === 'clearing'} onclick={() => (stage = 'asking')}>
    {w.clearing.yes}
  </button>
  <a href={BIN_PATH}>{w.title}</a>
</div>
<Trouble {trouble} />
{#if stage === 'asking'}<Confirm question={w.clearing} onyes={clear} {onclose} />{/if}

<style>
  div {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
    margin: -8px 0;
  }

  a,
  button {
    padding: 8px;
    color: var(--quiet);
    font-size: 0.875rem;
    text-decoration: underline;
    text-underline-offset: 3px;
  }
</style>
