<!-- The board editor. The position is kept in the address, so it outlives a reload and can be sent. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { checkPosition } from '../api/records';
  import Board from '../board/Board.svelte';
  import { Grid } from '../board/grid';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import IconButton from '../kit/IconButton.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { editorPath } from '../shell/paths';
  import { here, router } from '../shell/router.svelte';
  import { words as tableWords } from '../table/words';
  import { cleared, restarted } from './draft';
  import { Editor } from './editor.svelte';
  import Palette from './Palette.svelte';
  import { readAddress } from './position-text';
  import Terms from './Terms.svelte';
  import PositionActions from './PositionActions.svelte';
  import { words } from './words';

  const editor = new Editor(readAddress(here().search));
  const check = new Fetched(() => checkPosition({ game, rule, position: editor.text }));
  let flipped = $state(false);

  const w = $derived(words());
  const { game, rule, size, cells, turn } = $derived(editor.draft);
  const { box } = $derived(new Grid(game, size));
  const flaw = $derived(check.value?.flaw);

  $effect(() => router.settleOn(editorPath(editor.text, rule)));
</script>

<div class="editor" style:--aspect={box.width / box.height}>
  <div class="board">
    {#key game}
      <Board
        {game}
        {size}
        {cells}
        {flipped}
        label={tableWords().board(gameWords().games[game])}
        look={preferences.look}
        mover={turn}
        setting={editor.brush === 'move' ? 'moving' : 'placing'}
        chased={flaw?.code === 'misplaced' && cells[flaw.square] ? flaw.square : null}
        onmove={(squares) => editor.touch(squares)}
      />
    {/key}
  </div>
  <div class="side">
    <h1>{w.title}</h1>
    <Palette {game} bind:brush={editor.brush} />
    <PositionActions {editor} {check} {flipped}>
      <div class="tools">
        <button class="button" disabled={!editor.canUndo} onclick={() => editor.undo()}>
          {w.undo}
        </button>
        <button class="button" onclick={() => editor.change(cleared(editor.draft))}>
          {w.clear}
        </button>
        {#if !GAME[game].playsAnywhere}
          <button class="button" onclick={() => editor.change(restarted(editor.draft))}>
            {w.start}
          </button>
        {/if}
        <IconButton icon="flip" label={tableWords().flip} onclick={() => (flipped = !flipped)} />
      </div>
    </PositionActions>
    <div class="terms"><Terms {editor} /></div>
  </div>
</div>

<style>
  .editor {
    --board-width: min(100vw - 16px, (100vh - 200px) * var(--aspect));

    display: grid;
    grid-template-columns: minmax(0, 40rem);
    justify-content: center;
    gap: 8px;
    padding: 8px 8px 32px;
  }

  .board {
    justify-self: center;
    width: var(--board-width);
    max-width: 100%;
    height: calc(var(--board-width) / var(--aspect));
  }

  .side,
  .terms {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }

  .terms {
    gap: 14px;
    margin-top: 10px;
  }

  h1 {
    font-size: 1.25rem;
  }

  /* A phone needs the room, to show the verdict with the board. */
  @media (orientation: portrait), (max-height: 599px) {
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  .tools {
    display: flex;
    gap: 6px;
  }

  .tools button {
    flex: 1 1 auto;
    padding: 0 6px;
    font-size: 0.9375rem;
  }

  @media (orientation: landscape) {
    .editor {
      --board-width: min(100vw - 344px, (100vh - 16px) * var(--aspect));

      grid-template-columns: var(--board-width) minmax(0, 24rem);
    }

    .board {
      position: sticky;
      top: 8px;
    }
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    .editor {
      --board-width: min(100vw - 78px - 24rem, (100vh - 96px) * var(--aspect));

      gap: 22px;
      padding: 20px;
    }
  }
</style>
