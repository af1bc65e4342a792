<!-- All that is known of one style, and what its keeper can do with it. -->
<script lang="ts">
  import type { StyleCard } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import ManageStyle from './ManageStyle.svelte';
  import Openings from './Openings.svelte';
  import Provenance from './Provenance.svelte';
  import Traits from './Traits.svelte';
  import { words } from './words';

  interface Props {
    style: StyleCard;
    title: string;
    onplay(): void;
    /** The style has been changed or deleted. */
    onchange(): Promise<void>;
    onclose(): void;
  }

  let { style, title, onplay, onchange, onclose }: Props = $props();
  const w = $derived(words());
</script>

<Dialog {title} {onclose}>
  <Provenance {style} />
  {#if style.keeping}<ManageStyle {style} keeping={style.keeping} {onchange} />{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll to it) -->
  <section tabindex="0" aria-label={w.traits}>
    <h3>{w.traits}</h3>
    <p class="quiet">{w.traitsHelp}</p>
    <Traits traits={style.traits} />
  </section>
  {#if style.openings.length > 0}
    <section>
      <h3>{w.openings}</h3>
      <p class="quiet">{w.openingsHelp}</p>
      <Openings game={style.game} openings={style.openings} />
    </section>
  {/if}
  {#snippet footer()}
    <button class="button primary" data-first-focus onclick={onplay}>{w.play}</button>
  {/snippet}
</Dialog>

<style>
  h3 {
    font-size: 0.9375rem;
  }

  p {
    margin-bottom: 10px;
  }

  button {
    min-width: 7.5rem;
  }
</style>
