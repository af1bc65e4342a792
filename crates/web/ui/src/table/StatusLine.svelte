<!-- The space kept for whose turn it is, offers, warnings and the result. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shield } from '../kit/double-tap';
  import ActionButton from './ActionButton.svelte';
  import type { Action } from './actions';
  import type { Prompt } from './prompt';

  interface Props {
    prompt: Prompt;
    onact(action: Action): void;
    /** Drawn at the edge. */
    children: Snippet;
  }

  let { prompt, onact, children }: Props = $props();

  const labels = $derived(prompt.answers?.map(({ label }) => label).join() ?? '');
  const isAlert = $derived(prompt.tone === 'alert');
  let buttons = $state<HTMLElement>();
  let hadButtons = false;

  // An offer may arrive while a finger is on its way to the button that it replaces.
  $effect(() => {
    if (hadButtons && labels && isAlert && buttons) shield(buttons.getBoundingClientRect());
    hadButtons = labels !== '';
  });
</script>

<div class={['status card', prompt.tone, { win: prompt.isWin }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="text" tabindex="0">
    <div role="status">
      <p class={['title', { kai: prompt.tone === 'result' }]}>{prompt.title}</p>
      <p class="detail">{prompt.detail}</p>
    </div>
    {#if prompt.timer}<span class="detail" role="timer">{prompt.timer}</span>{/if}
  </div>
  {#if prompt.answers?.length}
    <div class="answers" bind:this={buttons}>
      {#each prompt.answers as action (action.label)}<ActionButton {action} {onact} />{/each}
    </div>
  {/if}
  {@render children()}
</div>

<style>
  .status {
    position: relative;
    display: flex;
    align-items: center;
    gap: 8px;
    height: 100%;
    padding: 0 6px 0 12px;
    overflow: hidden;
    line-height: 1.2;
  }

  .text {
    flex: 1;
    min-width: 0;
    max-height: 100%;
    padding: 2px 0;
    overflow-y: auto;
  }

  .text > div,
  .detail {
    display: inline;
  }

  .title {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .detail {
    color: var(--quiet);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  .answers {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 6px;
  }

  .answers :global(.button) {
    padding: 0 11px;
    font-size: 0.9375rem;
  }

  .status .answers :global(.bare) {
    flex: none;
    padding: 0 8px;
  }

  .ours .title,
  .alert .title,
  .result .title {
    color: var(--accent);
  }

  .alert {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .alert .detail {
    color: var(--ink);
  }

  .result {
    border-color: var(--accent);
    text-align: center;
  }

  .result .title {
    font-size: 1.35rem;
    font-weight: 400;
  }

  .win {
    background: var(--accent);
  }

  .win .title,
  .win .detail {
    color: var(--on-accent);
  }

  .win .text {
    outline-color: var(--on-accent);
  }

  /* With three lines at most, the detail runs on from the title. */
  :global(.low) .status {
    gap: 4px;
    padding: 0 3px 0 8px;
    border-radius: var(--radius-small);
    line-height: 1.1;
  }

  :global(.low) .text {
    padding: 0;
    font-size: 12px;
  }

  :global(.low) .title {
    display: inline;
    margin-right: 4px;
    font-size: min(1rem, 18px);
  }

  :global(.low) .result .title {
    font-size: 20px;
  }

  :global(:is(.low, .strip)) .detail {
    font-size: min(0.8125rem, 14px);
  }

  :global(.cramped) .answers {
    gap: 3px;
  }

  :global(.cramped) .answers :global(.button) {
    padding: 0 8px;
    font-size: min(0.9375rem, 17px);
  }

  :global(.cramped) .answers :global(.button:lang(en)) {
    font-size: 13px;
  }

  /* Beside the board there is height for the answers to have a row of their own. */
  :global(.strip) .status {
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 4px;
    padding: 4px 8px;
    text-align: center;
  }

  :global(.strip) .text {
    flex: 0 1 auto;
  }

  :global(.strip) .answers :global(.button:not(.bare)) {
    flex: 1 1 auto;
    min-height: 36px;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .status {
      flex-direction: column;
      align-items: stretch;
      justify-content: center;
      gap: 8px;
      min-height: 5.5rem;
      padding: 10px 14px;
      text-align: center;
      line-height: 1.35;
    }

    .text {
      flex: 0 1 auto;
    }

    .title {
      font-size: 1.0625rem;
    }

    .detail {
      font-size: 0.875rem;
    }

    .result .title {
      font-size: 2.25rem;
    }

    .answers :global(.button) {
      flex: 1;
      min-height: 38px;
    }
  }
</style>
