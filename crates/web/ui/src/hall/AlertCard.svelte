<!-- Someone calls for us. The card floats, and at a table it keeps to the top edge. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import FoldedNotice from '../shell/FoldedNotice.svelte';
  import { isTopRowTaken } from '../shell/top-row';
  import { playSound } from '../sound/effects';
  import { words } from './words';

  interface Props {
    label: string;
    title: string;
    slim: boolean;
    /** The one button that a slim card has room for. */
    shortcut: Snippet;
    terms: Snippet;
    answers: Snippet;
    onlater(): void;
  }

  let { label, title, slim, shortcut, terms, answers, onlater }: Props = $props();

  onMount(() => playSound('offer', preferences.soundVolume));
</script>

{#if slim && isTopRowTaken()}
  <section aria-label={label}>
    <FoldedNotice icon="bell" {title} children={terms} footer={answers} onclose={onlater} />
  </section>
{:else}
  <section class={['card', { slim }]} aria-label={label}>
    <div class="head">
      <h2 class="one-line">{title}</h2>
      {#if slim}{@render shortcut()}{/if}
      <IconButton icon="close" label={words().later} onclick={onlater} />
    </div>
    {#if !slim}
      {@render terms()}
      <div class="answers">{@render answers()}</div>
    {/if}
  </section>
{/if}

<style>
  .card {
    position: fixed;
    top: 64px;
    right: 12px;
    z-index: 5;
    width: min(22rem, 100% - 24px);
    padding: 4px 16px 14px;
    border-color: var(--accent);
    box-shadow: 0 10px 40px rgb(40 25 5 / 30%);
  }

  .head {
    display: flex;
    align-items: center;
    margin-right: -12px;
  }

  h2 {
    flex: 1;
    font-size: 1rem;
  }

  .answers {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
    margin-top: 12px;
  }

  .slim {
    top: 2px;
    right: 6px;
    width: 18rem;
    padding: 0 12px;
    border-radius: var(--radius-small);
    box-shadow: var(--shadow);
  }

  .slim h2 {
    font-size: 0.875rem;
  }

  .slim :global(.button) {
    min-height: 34px;
  }

  .slim :global(.primary) {
    min-height: 28px;
    padding: 0 10px;
    font-size: 0.875rem;
  }

  @media (orientation: portrait) {
    .slim {
      width: calc(100% - 52px);
    }
  }

  @media (min-width: 900px) and (min-height: 500px) {
    .card:not(.slim) {
      inset: auto auto 24px 28px;
    }
  }

  @media (orientation: landscape) and (min-width: 1200px) and (min-height: 600px) {
    .slim {
      top: 10px;
      right: 20px;
      width: 22rem;
    }
  }
</style>
