<!-- The button, or link, for one action. -->
<script lang="ts">
  import IconButton from '../kit/IconButton.svelte';
  import type { Action } from './actions';

  let { action, onact }: { action: Action; onact(action: Action): void } = $props();
  const { label, deed, primary, disabled } = $derived(action);
</script>

{#if deed.type === 'link'}
  <a class={['button', { primary }]} href={deed.href}>{label}</a>
{:else if deed.type === 'cancel'}
  <IconButton icon="close" {label} onclick={() => onact(action)} />
{:else}
  <button
    class={['button', { primary }]}
    data-repeats={deed.type === 'step' || undefined}
    {disabled}
    onclick={() => onact(action)}
  >
    {label}
  </button>
{/if}
