<!-- The position, or the part of the board, that a search looks for. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Switch from '../kit/Switch.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import type { Search } from './search';
  import { editPath, NO_BOARD, soughtBoard } from './sought-board';
  import { words } from './words';

  let { search, onchoose }: { search: Search; onchoose(fields: Partial<Search>): void } = $props();

  const w = $derived(words());
  const draft = $derived(soughtBoard(search));
  const label = $derived(search.position ? w.position : w.pieces);
</script>

<div class="sought">
  {#if draft}
    <div class="picture">
      {#key draft.game}
        <Board
          game={draft.game}
          size={draft.size}
          cells={draft.cells}
          look={preferences.look}
          {label}
        />
      {/key}
    </div>
  {/if}
  <div class="terms grow">
    <div class="head">
      <strong class="grow">{label}</strong>
      <IconButton icon="close" label={w.remove(label)} onclick={() => onchoose(NO_BOARD)} />
    </div>
    <Switch
      label={w.mirrored}
      bind:checked={() => search.mirrored !== '', (on) => onchoose({ mirrored: on ? 'true' : '' })}
    />
    <a href={editPath(search)}>{w.changeBoard}</a>
  </div>
</div>

<style>
  .sought {
    display: flex;
    align-items: center;
    gap: 14px;
    max-width: 28rem;
  }

  .picture {
    flex: none;
    width: min(10rem, 36vw);
    height: min(11rem, 40vw);
  }

  .terms {
    display: grid;
    gap: 8px;
    font-size: 0.9375rem;
  }

  .head {
    display: flex;
    align-items: center;
  }

  strong {
    font-weight: 600;
  }

  a {
    justify-self: start;
    padding: 6px 0;
  }
</style>
