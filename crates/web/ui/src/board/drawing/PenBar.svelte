<!-- The pen's nibs, a label's text, and the ways to clear the marks and to stop drawing. -->
<script lang="ts">
  import type { RecordMark } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import Icon from '../../kit/Icon.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import { NIBS, type Pen } from './sketch';
  import { clearing, type Stroke } from './strokes';
  import { words } from './words';

  interface Props {
    pen: Pen;
    marks: RecordMark[];
    /** Null puts the pen down. */
    onchange(pen: Pen | null): void;
    onstroke(stroke: Stroke): void;
  }

  let { pen, marks, onchange, onstroke }: Props = $props();

  const w = $derived(words());
</script>

<div class="pen">
  <div class="nibs">
    <Choice
      legend={w.draw}
      options={NIBS}
      label={(nib) => w.nibs[nib]}
      value={pen.nib}
      onchange={(nib) => onchange({ ...pen, nib })}
    >
      {#snippet picture(nib)}<Icon name={nib} />{/snippet}
    </Choice>
  </div>
  {#if pen.nib === 'label'}
    <input
      class="field grow"
      aria-label={w.text}
      placeholder="A, B, C…"
      maxlength="5"
      value={pen.text}
      oninput={({ currentTarget }) => onchange({ ...pen, text: currentTarget.value })}
    />
  {:else}
    <p class="quiet grow">{w.help[pen.nib]}</p>
  {/if}
  <IconButton
    icon="erase"
    label={w.clear}
    disabled={marks.length === 0}
    onclick={() => onstroke(clearing(marks))}
  />
  <IconButton icon="close" label={w.done} onclick={() => onchange(null)} />
</div>

<style>
  .pen {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }

  .nibs {
    flex: 0 0 42%;
    margin: -3px 0;
  }

  input {
    width: 0;
  }

  p {
    line-height: 1.15;
    text-align: center;
  }
</style>
