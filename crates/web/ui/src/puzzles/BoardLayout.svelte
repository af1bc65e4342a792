<!-- A board that fills the window, with what is asked above it and the buttons below, or both beside it. -->
<script lang="ts" module>
  export interface Saying {
    title: string;
    detail?: string;
    tone?: 'good' | 'bad';
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explain } from '../api/refusals';
  import Icon from '../kit/Icon.svelte';
  import HelpLink from '../shell/HelpLink.svelte';
  import { clubName } from '../shell/words';
  import { words } from './words';

  interface Props {
    heading: string;
    /** Where the arrow beside the heading leads. */
    back: string;
    saying: Saying;
    trouble?: unknown;
    /** Beside the heading. */
    standing?: Snippet;
    /** Under the heading. */
    strip?: Snippet;
    board: Snippet;
    /** Over the buttons, at any size. */
    choices?: Snippet;
    buttons: Snippet;
    /** Only where there is room. */
    more?: Snippet;
  }

  let { heading, back, saying, trouble, standing, strip, board, choices, buttons, more }: Props =
    $props();

  $effect(() => {
    document.title = `${heading} · ${clubName()}`;
  });
</script>

<div class="layout">
  <div class="top">
    <div class="head">
      <a class="button bare" href={back} aria-label={words().back}><Icon name="back" /></a>
      <h1 class="grow one-line">{heading}</h1>
      {@render standing?.()}
      <HelpLink />
    </div>
    {@render strip?.()}
  </div>
  <div class={['card saying', saying.tone]} role="status">
    <p class="title">{saying.title}</p>
    <p class={trouble ? 'trouble' : 'detail'}>{trouble ? explain(trouble) : saying.detail}</p>
  </div>
  <div class="place"><div>{@render board()}</div></div>
  <div class="foot">
    {@render choices?.()}
    <div class="actions">{@render buttons()}</div>
  </div>
  <div class="more">{@render more?.()}</div>
</div>

<style>
  .layout {
    display: grid;
    grid-template: 'head' auto 'saying' auto 'board' minmax(0, 1fr) 'actions' auto / minmax(0, 1fr);
    gap: 4px;
    max-width: 44rem;
    height: 100%;
    margin: 0 auto;
    padding: 0 6px 6px;
  }

  .top {
    grid-area: head;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 4px;
    padding-right: 6px;
    white-space: nowrap;
  }

  h1 {
    font-size: 1rem;
  }

  /* Its height is fixed, so that nothing that is said moves the board. */
  .saying {
    grid-area: saying;
    height: 4.9rem;
    padding: 6px 12px;
    overflow-y: auto;
    line-height: 1.3;
  }

  .title {
    font-size: 1.05rem;
    font-weight: 600;
  }

  .detail {
    font-size: 0.875rem;
  }

  .good {
    border-color: var(--good);
  }

  .good .title {
    color: var(--good);
  }

  .bad {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .place {
    position: relative;
    grid-area: board;
  }

  .place > div {
    position: absolute;
    inset: 0;
  }

  .foot {
    display: grid;
    grid-area: actions;
    gap: 4px;
  }

  .actions {
    display: flex;
    gap: 6px;
  }

  .actions > :global(.button:not(.bare)) {
    flex: 1 1 0;
    padding: 0 4px;
  }

  .more {
    display: none;
    grid-area: more;
  }

  @media (orientation: landscape) {
    .layout {
      grid-template:
        'board head' auto 'board saying' auto 'board actions' auto 'board more' minmax(0, 1fr)
        / minmax(0, 100vh) minmax(14rem, 22rem);
      justify-content: center;
      gap: 8px clamp(8px, 2vw, 24px);
      max-width: none;
      padding: clamp(6px, 2vh, 20px);
    }

    .saying {
      height: 8.5rem;
      padding: 12px 14px;
      line-height: 1.45;
    }

    .more {
      display: grid;
      align-content: start;
      gap: 8px;
      overflow-y: auto;
    }
  }
</style>
