<!-- What stands above the paper and is not printed: the choices, the way back and the button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import { choices } from './choices.svelte';
  import { DIAGRAMS, INTERVALS } from './typeset';
  import { words } from './words';

  interface Props {
    back: { href: string; label: string };
    /** Whether all that is to be printed is on the page. */
    ready: boolean;
    children?: Snippet;
  }

  let { back, ready, children }: Props = $props();

  const w = $derived(words());
</script>

<div class="unprinted choices card">
  <Choice
    legend={w.diagrams}
    options={DIAGRAMS}
    label={(amount) => w.amounts[amount]}
    hint={w.amountHints[choices.diagrams]}
    value={choices.diagrams}
    onchange={(amount) => (choices.diagrams = amount)}
  />
  {#if choices.diagrams === 'more'}
    <Choice
      legend={w.interval}
      options={INTERVALS}
      label={String}
      value={choices.every}
      onchange={(every) => (choices.every = every)}
    />
  {/if}
  <Switch label={w.variations} bind:checked={choices.variations} />
  {@render children?.()}
  <div class="buttons">
    <button class="button primary" disabled={!ready} onclick={() => print()}>{w.print}</button>
    <a class="button" href={back.href}>{back.label}</a>
  </div>
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    padding: 16px;
  }
</style>
