<!-- The board's pages, to turn to or remove. -->
<script lang="ts">
  import type { TeachingView } from '../api/types';
  import Confirm from '../kit/Confirm.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { pageName } from './position';
  import type { Teaching } from './teaching.svelte';
  import { words } from './words';

  interface Props {
    teaching: Teaching;
    view: TeachingView;
    onadd(): void;
    onclose(): void;
  }

  let { teaching, view, onadd, onclose }: Props = $props();

  const w = $derived(words());
  const count = $derived(view.pages.length);
  /** A page is known by its place, so the question lapses if another window adds or removes one. */
  let removing = $derived.by((): number | null => (void count, null));

  function turnTo(page: number) {
    if (page !== view.page) teaching.command({ type: 'turn', page });
    onclose();
  }

  function remove() {
    if (removing !== null) teaching.command({ type: 'remove_page', page: removing });
  }
</script>

<Dialog title={w.pages} narrow onclose={() => removing === null && onclose()}>
  <Trouble trouble={teaching.trouble} />
  {#if count === 0}
    <p class="empty">{w.blank}</p>
  {:else}
    <ol class="rows">
      {#each view.pages as card, page (page)}
        <li>
          <button
            class="grow one-line"
            aria-current={page === view.page}
            onclick={() => turnTo(page)}
          >
            {page + 1}. {pageName(card)}
          </button>
          <IconButton
            icon="discard"
            label={w.removePage(page + 1)}
            onclick={() => (removing = page)}
          />
        </li>
      {/each}
    </ol>
  {/if}
  {#snippet footer()}<button class="button primary" onclick={onadd}>{w.addPage}</button>{/snippet}
</Dialog>

{#if removing !== null}
  <Confirm question={w.removing} onyes={remove} onclose={() => (removing = null)} />
{/if}

<style>
  .rows > li {
    padding: 2px 0;
  }

  .grow {
    min-height: 44px;
    text-align: left;
  }

  [aria-current='true'] {
    color: var(--accent);
    font-weight: 600;
  }
</style>
