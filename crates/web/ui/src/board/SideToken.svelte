<!-- A side's general, stone or disc, for a player's card. It is `--token-size` wide. -->
<script lang="ts">
  import '../fonts/fonts.css';
  import type { Colour, GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { DEFAULT_LOOK, type Look } from './look';
  import Gradients from './Gradients.svelte';
  import Piece from './xiangqi/Piece.svelte';

  interface Props {
    game: GameKind;
    /** Null while a swap opening has not yet decided the colours. */
    colour: Colour | null;
    /** A Xiangqi piece to show in place of the general. */
    letter?: string;
    look?: Look;
  }

  let { game, colour, letter, look = DEFAULT_LOOK }: Props = $props();
  const id = $props.id();
</script>

<svg viewBox="-49 -48 98 98" aria-hidden="true">
  <Gradients {id} />
  {#if GAME[game].movesPieces && colour}
    <Piece {id} letter={letter ?? (colour === 'red' ? 'K' : 'k')} set={look.pieces} />
  {:else}
    <circle r="44" fill="url(#{id}-{colour ?? 'white'})" />
    {#if !colour}<path d="M0-44a44 44 0 0 0 0 88z" fill="url(#{id}-black)" />{/if}
    <circle r="44" fill="none" stroke="#8c8474" stroke-width="2" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--token-size, 100%);
    height: var(--token-size, 100%);
  }
</style>
