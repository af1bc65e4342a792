<!-- The pieces to set a diagram up with, and the side that is to move in it. -->
<script lang="ts">
  import { restarted, type Draft } from '../editor/draft';
  import Palette from '../editor/Palette.svelte';
  import { words as editorWords } from '../editor/words';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import type { Teaching } from './teaching.svelte';
  import type { Tools } from './tools.svelte';

  let { teaching, tools, draft }: { teaching: Teaching; tools: Tools; draft: Draft } = $props();

  const { game } = $derived(draft);
</script>

<Palette
  {game}
  bind:brush={() => tools.brush, (brush) => ([tools.brush, tools.pen] = [brush, null])}
/>
<div class="buttons">
  <button class="button" onclick={() => teaching.place({ ...draft, cells: {} })}>
    {editorWords().clear}
  </button>
  {#if !GAME[game].playsAnywhere}
    <button class="button" onclick={() => teaching.place(restarted(draft))}>
      {editorWords().start}
    </button>
  {/if}
</div>
<Choice
  legend={editorWords().turn}
  options={GAME[game].colours}
  label={(colour) => gameWords().colours[colour]}
  value={draft.turn}
  onchange={(turn) => teaching.place({ ...draft, turn })}
/>

<style>
  button {
    flex: 1;
    font-size: max(0.75em, 0.9375rem);
  }
</style>
