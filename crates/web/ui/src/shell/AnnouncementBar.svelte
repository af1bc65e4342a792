<!-- An announcement's words. A press opens the whole of a long one. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import FoldedNotice from './FoldedNotice.svelte';
  import { isTopRowTaken } from './top-row';
  import { words } from './words';

  interface Props {
    text: string;
    /** One line that takes no room from the page, for beside a board. */
    compact: boolean;
    ondismiss(): void;
  }

  let { text, compact, ondismiss }: Props = $props();
  let opened = $state(false);
  const title = $derived(words().announcement);
</script>

{#if compact && isTopRowTaken()}
  <aside class="folded" aria-label={title}>
    <span class="unseen" role="alert">{text}</span>
    <FoldedNotice icon="announcement" {title} onclose={ondismiss}><p>{text}</p></FoldedNotice>
  </aside>
{:else}
  <aside class={['unprinted', { compact }]} aria-label={title}>
    <Icon name="announcement" />
    <button class="text grow" aria-haspopup="dialog" onclick={() => (opened = true)}>
      <span role="alert">{text}</span>
    </button>
    <IconButton icon="close" label={words().dismiss} onclick={ondismiss} />
    {#if opened}<Dialog {title} onclose={() => (opened = false)}><p>{text}</p></Dialog>{/if}
  </aside>
{/if}

<style>
  aside {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 0 4px 0 12px;
    background: var(--accent-wash);
    overflow-wrap: anywhere;
    white-space: normal;
  }

  aside > :global(svg) {
    color: var(--accent);
  }

  .text {
    margin: 6px 0;
    font-size: 0.9375rem;
    text-align: left;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines, 2);
    line-clamp: var(--lines, 2);
  }

  .compact {
    --lines: 1;

    max-width: 30vw;
    height: 36px;
    margin: 0 8px;
    padding-right: 0;
    border-radius: var(--radius-small);
  }

  .compact > :global(.button) {
    min-height: 36px;
  }

  @media (min-width: 800px) {
    aside:not(.compact, .folded) {
      padding: 0 20px 0 34px;
    }
  }

  /* With no header, it lies over the line of facts, between the way back and the chat. */
  @media (max-width: 1199px), (max-height: 599px), (orientation: portrait) {
    .compact {
      position: fixed;
      top: 2px;
      right: 50px;
      z-index: 5;
      width: calc(100vw - 100px);
      max-width: none;
      margin: 0;
    }
  }

  @media (orientation: landscape) and (max-width: 1199px),
    (orientation: landscape) and (max-height: 599px) {
    .compact {
      top: 6px;
      width: 206px;
    }
  }
</style>
