<!-- The teacher's buttons, large enough for a finger on a wall screen. -->
<script lang="ts">
  import PenBar from '../board/drawing/PenBar.svelte';
  import { FIRST_PEN } from '../board/drawing/sketch';
  import Icon from '../kit/Icon.svelte';
  import type { IconName } from '../kit/icons';
  import { words as tableWords } from '../table/words';
  import { playFromDiagram } from './diagram';
  import { draftOf } from './position';
  import type { Teaching } from './teaching.svelte';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  let { teaching, tools }: { teaching: Teaching; tools: Tools } = $props();

  interface Tool {
    icon: IconName;
    label: string;
    onclick(): unknown;
    disabled?: boolean;
    pressed?: boolean;
    /** Quick taps each count. */
    repeats?: boolean;
  }

  const w = $derived(words());
  const { page } = $derived(teaching);
  const { engine } = $derived(tools);
  const isDiagram = $derived(page?.view === null);
  const cannotMove = $derived(!page?.view?.legal.length);

  const upper = $derived<Tool[]>([
    { icon: 'plus', label: w.add, onclick: () => (tools.dialog = 'add') },
    isDiagram
      ? { icon: 'play', label: w.play, onclick: () => teaching.watch(playFromDiagram(teaching)) }
      : {
          icon: 'move',
          label: w.setUp,
          disabled: !page,
          onclick: () => page && teaching.place(draftOf(page)),
        },
    { icon: 'arrow', label: w.pen, disabled: !page, onclick: () => (tools.pen = FIRST_PEN) },
    { icon: 'person', label: w.hand, disabled: cannotMove, onclick: () => (tools.dialog = 'hand') },
    {
      icon: 'people',
      label: w.ask,
      disabled: cannotMove || page?.question?.is_open,
      onclick: () => teaching.command({ type: 'ask' }),
    },
  ]);
  const lower = $derived<Tool[]>([
    { icon: 'more', label: tableWords().more, onclick: () => (tools.dialog = 'menu') },
    {
      icon: 'list',
      label: w.moves,
      disabled: !page?.view,
      pressed: tools.showsMoves,
      onclick: () => (tools.showsMoves = !tools.showsMoves),
    },
    {
      icon: 'gauge',
      label: w.engine,
      disabled: !page?.view,
      pressed: engine.isOn,
      onclick: () => (engine.isOn = !engine.isOn),
    },
    ...(['back', 'forward'] as const).map((type) => ({
      icon: type,
      label: w[type],
      disabled: !page,
      repeats: true,
      onclick: () => teaching.command({ type }),
    })),
  ]);
</script>

{#snippet buttons(row: Tool[])}
  {#each row as { icon, label, onclick, disabled, pressed, repeats }, place (place)}
    <button class="button" aria-pressed={pressed} data-repeats={repeats} {disabled} {onclick}>
      <Icon name={icon} />{label}
    </button>
  {/each}
{/snippet}

<div class="toolbar">
  <div class="row">
    {#if tools.pen && page}
      <PenBar
        pen={tools.pen}
        marks={teaching.marks}
        onchange={(pen) => (tools.pen = pen)}
        onstroke={(stroke) => teaching.draw(stroke)}
      />
    {:else}
      {@render buttons(upper)}
    {/if}
  </div>
  <div class="row">{@render buttons(lower)}</div>
</div>

<style>
  .toolbar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max(46px, 2.7em);
    gap: max(4px, 0.25em);
  }

  .row {
    display: flex;
    gap: inherit;
  }

  button {
    flex: 1;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 0;
    font-size: max(0.68em, 0.8125rem);
    white-space: nowrap;
  }

  button :global(svg) {
    width: 1.6em;
    height: 1.6em;
  }

  button.button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
