<!-- Whose move it is and what the last one was, or how the game has ended. -->
<script lang="ts">
  import type { GameKind, View } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { GAME } from '../games/games';
  import { cellsAfter, countDiscs } from '../games/position';
  import { gameWords } from '../games/words';
  import { words as libraryWords } from '../library/words';
  import { notation, preferences } from '../settings/preferences.svelte';
  import { words as promptWords } from '../table/prompt-words';
  import { moveText } from '../table/score-sheet';

  let { game, view }: { game: GameKind; view: View } = $props();

  const { outcome, turn, moves } = $derived(view);
  const { colours } = $derived(gameWords());
  const standing = $derived.by(() => {
    if (!outcome) return promptWords().toMove(colours[turn]);
    return outcome.winner ? libraryWords().won[outcome.winner] : libraryWords().draw;
  });
  const discs = $derived(
    GAME[game].colours.map((side) => `${colours[side]} ${countDiscs(cellsAfter(view), side)}`),
  );
</script>

<p aria-live="polite">
  <SideToken {game} colour={outcome ? outcome.winner : turn} look={preferences.look} />
  <b class="grow">{standing}</b>
  {#if GAME[game].hasDiscs}<span class="quiet">{discs.join(' · ')}</span>{/if}
  {#if moves.length > 0}<span>
      {moveText({ ...view, game }, moves.length - 1, notation())}
    </span>{/if}
</p>

<style>
  p {
    --token-size: 1.3em;

    display: flex;
    align-items: center;
    gap: 0.4em;
  }
</style>
