<!-- A modal dialog, open while it is mounted. Our oldest browsers lack the dialog element. -->
<script lang="ts" module>
  /** The dialog that opened last lies on top, wherever it is in the page. */
  let topmost = 10;
  const nextDepth = () => ++topmost;
</script>

<script lang="ts">
  import { createFocusTrap } from 'focus-trap';
  import { onMount, type Snippet } from 'svelte';
  import { router } from '../shell/router.svelte';
  import IconButton from './IconButton.svelte';
  import { returnFocus } from './main-focus';
  import { words } from './words';

  interface Props {
    title: string;
    narrow?: boolean;
    /** It has a fixed height, on a phone at the bottom, and its contents bring their own margins. */
    sheet?: boolean;
    /** On a phone it stands at the bottom, within reach of the thumb. */
    atFoot?: boolean;
    onclose(): void;
    /** An element in here or in the footer may ask for the first focus with `data-first-focus`. */
    children: Snippet;
    footer?: Snippet;
  }

  let {
    title,
    narrow = false,
    sheet = false,
    atFoot = false,
    onclose,
    children,
    footer,
  }: Props = $props();
  const id = $props.id();
  const depth = nextDepth();

  onMount(() => router.closeOnBack(() => onclose()));

  function holdFocus(dialog: HTMLElement) {
    const trap = createFocusTrap(dialog, {
      initialFocus: dialog.querySelector<HTMLElement>('[data-first-focus]') ?? dialog,
      // A dialog may go together with one that lies on it, and then has nothing to focus.
      fallbackFocus: dialog,
      delayInitialFocus: false,
      escapeDeactivates: false,
      allowOutsideClick: true,
      preventScroll: true,
      onPostDeactivate: returnFocus,
    }).activate();
    return () => trap.deactivate();
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key === 'Escape' && !event.isComposing) onclose();
  }
</script>

<svelte:window onkeydown={closeOnEscape} />

<div class={['layer', { sheet, 'at-foot': atFoot }]} style:z-index={depth}>
  <div class="veil" role="presentation" onclick={onclose}></div>
  <div
    class={['dialog card', { narrow }]}
    role="dialog"
    aria-modal="true"
    aria-labelledby={id}
    tabindex="-1"
    {@attach holdFocus}
  >
    <div class="head">
      <h2 {id}>{title}</h2>
      <IconButton icon="close" label={words().close} onclick={onclose} />
    </div>
    <div class="body">{@render children()}</div>
    {#if footer}<div class="foot">{@render footer()}</div>{/if}
  </div>
</div>

<style>
  .layer,
  .veil {
    position: fixed;
    inset: 0;
  }

  .layer {
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 12px;
  }

  .veil {
    background: rgb(20 15 8 / 50%);
    touch-action: none;
  }

  .dialog {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 33rem;
    max-width: 100%;
    max-height: 100%;
    outline: 0;
    box-shadow: 0 20px 60px rgb(0 0 0 / 30%);
    animation: rise 0.16s ease-out;
  }

  .narrow {
    width: 23rem;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 12px 10px 4px 22px;
  }

  h2 {
    font-size: 1.15rem;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding: 8px 22px 20px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 10px;
    padding: 12px 22px;
    border-top: 1px solid var(--line);
  }

  @media (max-width: 479px) {
    .layer {
      padding: 8px;
    }

    .head,
    .body,
    .foot {
      padding-left: 16px;
    }

    .body,
    .foot {
      padding-right: 16px;
    }
  }

  .sheet .dialog {
    width: 28rem;
    height: 32rem;
  }

  .sheet .head {
    padding: 6px 6px 0 14px;
  }

  .sheet .body {
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    padding: 0;
  }

  @media (max-width: 599px) and (orientation: portrait) {
    .sheet {
      align-items: flex-end;
      padding: 88px 0 0;
    }

    .sheet .dialog {
      width: 100%;
      height: 26rem;
      border-width: 1px 0 0;
      border-radius: var(--radius) var(--radius) 0 0;
    }
  }

  @media (max-width: 599px) {
    .at-foot {
      align-items: flex-end;
      padding-bottom: calc(8px + var(--safe-foot));
    }
  }

  @keyframes rise {
    from {
      transform: translateY(10px);
    }
  }
</style>
