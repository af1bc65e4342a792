<!-- A repertoire's lines, as runs of moves that branch. Deep branches are folded. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { GameKind } from '../api/types';
  import { language } from '../i18n/language.svelte';
  import Icon from '../kit/Icon.svelte';
  import { stepText } from '../study/notation';
  import { lastOpening, moveNumber, openForks, runFrom, type Node } from './tree';
  import { words } from './words';

  interface Props {
    game: GameKind;
    start: Node;
    chosen: Node;
    onchoose(moves: string[]): void;
  }

  let { game, start, chosen, onchoose }: Props = $props();

  /** Deeper than this, a phone has no width left to indent by. */
  const INDENTED_DEPTH = 8;

  /** The forks that the reader has opened or folded, by their moves, which outlast a removal. */
  const opened = new SvelteMap<string, boolean>();

  const w = $derived(words());
  const openAtFirst = $derived(openForks(start));
  const isOpen = (fork: Node) => opened.get(fork.moves.join()) ?? openAtFirst.includes(fork);

  /** Only on arrival: a later scroll would take the buttons from under the finger. */
  function showChosen(section: HTMLElement) {
    section.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  $effect.pre(() => {
    for (let node = chosen.parent; node; node = node.parent) {
      const key = node.moves.join();
      untrack(() => opened.set(key, true));
    }
  });
</script>

{#snippet due()}<span class="due" role="img" aria-label={w.isDue}></span>{/snippet}

{#snippet branches(fork: Node, depth: number)}
  <ul class={{ branches: depth > 0, deep: depth > INDENTED_DEPTH }}>
    {#each fork.children as first (first.moves.join())}
      {const { nodes, last } = $derived(runFrom(first))}
      {const opening = $derived(lastOpening(nodes))}
      <li>
        <div class={['run', { forks: last.children.length > 0 }]}>
          {#each nodes as node (node.moves.length)}
            {#if node.move}
              {const { step, yours, transposes } = $derived(node.move)}
              <button
                class={['move', { yours }]}
                aria-current={node === chosen ? 'step' : undefined}
                data-repeats
                onclick={() => onchoose(node.moves)}
              >
                <small>{moveNumber(game, node.moves.length, node === first)}</small>
                {stepText(step)}
                {#if node.isDue}{@render due()}{/if}
                {#if transposes}<span role="img" aria-label={w.transposes}>⇄</span>{/if}
              </button>
            {/if}
          {/each}
          {#if opening}<span class="opening">{opening[language.current]}</span>{/if}
          {#if last.children.length > 0}
            <button
              class="fold"
              aria-expanded={isOpen(last)}
              aria-label={isOpen(last) ? w.fold : undefined}
              onclick={() => opened.set(last.moves.join(), !isOpen(last))}
            >
              <Icon name={isOpen(last) ? 'minus' : 'plus'} />
              {#if !isOpen(last)}
                {w.unfold(last.following)}
                {#if last.leadsToDue}{@render due()}{/if}
              {/if}
            </button>
          {/if}
        </div>
        {#if last.children.length > 0 && isOpen(last)}{@render branches(last, depth + 1)}{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<section class="card" aria-label={w.lines} {@attach showChosen}>
  <p class="quiet key" aria-hidden="true">
    <span class="move yours">{w.yourMove}</span>
    <span>{w.reply}</span>
    <span>{@render due()} {w.isDue}</span>
    <span>⇄ {w.transposes}</span>
  </p>
  {@render branches(start, 0)}
</section>

<style>
  section {
    padding: 10px 12px;
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 12px;
    margin-bottom: 6px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--line);
    font-size: 0.75rem;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .branches {
    margin-left: 3px;
    border-left: 1px solid var(--line-strong);
  }

  .branches > li {
    position: relative;
    padding-left: 9px;
  }

  .branches > li::before {
    content: '';
    position: absolute;
    top: 19px;
    left: 0;
    width: 7px;
    border-top: 1px solid var(--line-strong);
  }

  .deep {
    margin-left: -7px;
  }

  .run {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 2px;
    padding: 3px 0;
  }

  button {
    display: inline-flex;
    align-items: center;
    gap: 3px;
    min-height: 32px;
    font-size: 0.9375rem;
  }

  .move,
  .fold {
    padding: 0 6px;
    border-radius: 7px;
    white-space: nowrap;
  }

  .yours {
    background: var(--well);
    color: var(--ink);
    font-weight: 600;
  }

  [aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  small,
  .fold {
    color: var(--quiet);
    font-size: 0.75rem;
    font-weight: 400;
  }

  .forks {
    padding-right: 26px;
  }

  .fold[aria-expanded='true'] {
    position: absolute;
    right: 0;
    bottom: 3px;
  }

  .fold :global(svg) {
    width: 14px;
    height: 14px;
  }

  .opening {
    padding: 0 4px 0 2px;
    color: var(--good);
    font-size: 0.75rem;
  }

  .due {
    display: inline-block;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
