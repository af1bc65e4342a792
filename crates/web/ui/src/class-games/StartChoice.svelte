<!-- Where a round's games begin: as usual, from the teaching board, or from a pasted position. -->
<script lang="ts" module>
  const SOURCES = ['usual', 'board', 'pasted'] as const;
  export type Source = (typeof SOURCES)[number];
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import Board from '../board/Board.svelte';
  import type { Draft } from '../editor/draft';
  import { readPosition } from '../editor/position-text';
  import { gameWords } from '../games/words';
  import Awaited from '../kit/Awaited.svelte';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import { lettering } from '../settings/lettering';
  import { preferences } from '../settings/preferences.svelte';
  import { words as tableWords } from '../table/prompt-words';
  import { ASK_EVERY_MS } from './live-wall';
  import { words } from './words';

  interface Props {
    id: string;
    source: Source;
    /** Null while there is no position. Only the teaching board's has a `rule` of its own. */
    onchange(start: Draft | null, rule?: string): void;
  }

  let { id, source = $bindable(), onchange }: Props = $props();
  let pasted = $state('');
  const w = $derived(words());
  const teaching = new Fetched(() => get('/app/classes/{id}/board', { id }));
  const page = $derived(source === 'board' ? teaching.value?.board.page : null);
  const text = $derived(source === 'pasted' ? pasted : (page?.position ?? ''));
  const rule = $derived(page?.rule);
  const start = $derived(readPosition(text));

  $effect(() => {
    if (source === 'board') return untrack(() => teaching.poll(ASK_EVERY_MS));
  });
  $effect(() => {
    const change = [start, rule] as const;
    untrack(() => onchange(...change));
  });
</script>

<Choice
  legend={w.start}
  options={SOURCES}
  label={(it) => w.sources[it]}
  value={source}
  onchange={(it) => (source = it)}
/>
{#if source === 'pasted'}
  <Field label={w.position} hint={w.positionHint} autocomplete="off" bind:value={pasted} />
  {#if pasted.trim() && !start}<p class="trouble" role="alert">{w.unreadable}</p>{/if}
{:else if source === 'board'}
  <Awaited answer={teaching} />
  {#if teaching.value && !start}<p class="empty">{w.boardIsEmpty}</p>{/if}
{/if}
{#if start}
  <figure>
    <div>
      <Board
        game={start.game}
        size={start.size}
        cells={start.cells}
        look={preferences.look}
        lettering={lettering()}
        label={w.preview}
      />
    </div>
    <figcaption class="quiet">{tableWords().toMove(gameWords().colours[start.turn])}</figcaption>
  </figure>
{/if}

<style>
  figure {
    margin: 0;
    text-align: center;
  }

  div {
    position: relative;
    height: 260px;
  }
</style>
