<!-- What the club says of a position, and the things that can be done with it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Fetched } from '../api/fetched.svelte';
  import type { PositionCheck } from '../api/types';
  import { reach } from '../device/reach.svelte';
  import { mustPass } from '../games/position';
  import { gameWords } from '../games/words';
  import Retry from '../kit/Retry.svelte';
  import SaveDialog from '../library/SaveDialog.svelte';
  import { piecesPath, positionPath } from '../library/sought-board';
  import { words as libraryWords } from '../library/words';
  import PictureDialog from '../picture/PictureDialog.svelte';
  import MakeDialog from '../puzzles/MakeDialog.svelte';
  import { words as puzzleWords } from '../puzzles/words';
  import PlayOn from '../record/PlayOn.svelte';
  import { words as recordWords } from '../record/words';
  import { analysisPath, recordPath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { words as studyWords } from '../study/words';
  import type { Editor } from './editor.svelte';
  import { flawText } from './flaws';
  import { words } from './words';

  interface Props {
    editor: Editor;
    check: Fetched<PositionCheck>;
    flipped: boolean;
    /** Goes between the verdict and the buttons. */
    children: Snippet;
  }

  let { editor, check, flipped, children }: Props = $props();

  let open = $state<'play' | 'save' | 'picture' | 'puzzle' | null>(null);
  const w = $derived(words());
  const { game, rule, size, cells, turn } = $derived(editor.draft);
  const line = $derived({ game, rule, position: editor.text, moves: [] });
  const { flaw, view } = $derived(check.value ?? { flaw: null, view: null });
  const verdict = $derived.by(() => {
    if (!view) return flaw ? flawText(flaw) : w.checking;
    if (view.outcome) return w.over;
    return mustPass(view) ? w.mustPass(gameWords().colours[turn]) : w.sound;
  });
  const onclose = () => (open = null);

  $effect(() => {
    void line;
    untrack(() => check.refresh());
  });
</script>

{#if check.trouble}
  <Retry trouble={check.trouble} onretry={() => check.refresh()} />
{:else}
  <p class={['card', { flaw }]} role="status">{verdict}</p>
{/if}
{@render children()}
<div>
  <button class="button primary" disabled={!view || !!view.outcome} onclick={() => (open = 'play')}>
    {recordWords().playOn}
  </button>
  <button class="button" disabled={!view} onclick={() => router.go(analysisPath(line))}>
    {studyWords().analyse}
  </button>
  {#if !reach.isOut}
    <button
      class="button"
      disabled={!view}
      onclick={() => router.go(positionPath(game, editor.text))}
    >
      {libraryWords().findPosition}
    </button>
    <button
      class="button"
      title={w.findPiecesHelp}
      disabled={Object.keys(cells).length === 0}
      onclick={() => router.go(piecesPath(editor.draft))}
    >
      {w.findPieces}
    </button>
  {/if}
  <button class="button" disabled={!view} onclick={() => (open = 'save')}>{w.save}</button>
  <button class="button" onclick={() => (open = 'picture')}>{recordWords().picture}</button>
  {#if !reach.isOut}
    <button class="button" disabled={!view || !!view.outcome} onclick={() => (open = 'puzzle')}>
      {puzzleWords().make}
    </button>{/if}
</div>

{#if open === 'play'}
  <PlayOn {line} {onclose} />
{:else if open === 'save'}
  <SaveDialog
    title={w.save}
    what={{ line }}
    onsaved={(id) => router.go(recordPath(id))}
    {onclose}
  />
{:else if open === 'puzzle'}
  <MakeDialog {line} {onclose} />
{:else if open === 'picture'}
  <PictureDialog
    position={{ game, size, cells, flipped }}
    name={gameWords().games[game]}
    {onclose}
  />
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    min-height: 3.1rem;
    padding: 0 14px;
    color: var(--good);
    font-size: 0.9375rem;
    line-height: 1.25;
  }

  .flaw {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--ink);
  }

  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }

  button {
    padding: 0 6px;
    font-size: 0.9375rem;
  }
</style>
