<!-- A position at a glance. It is a handful of shapes, where a board is hundreds. -->
<script lang="ts">
  import type { GameKind, Glimpse } from '../api/types';
  import { PALETTES } from '../board/look';
  import { GAME } from '../games/games';
  import { preferences } from '../settings/preferences.svelte';
  import { outline } from './outline';

  let { game, glimpse }: { game: GameKind; glimpse: Glimpse } = $props();

  const INKS = { red: '#b3271a', black: '#1d1915', white: '#fffdf8' };

  const { box, lines, sides } = $derived(outline(game, glimpse));
  const { light, dark, line, felt } = $derived(PALETTES[preferences.look.wood]);
  const { onFelt, movesPieces } = $derived(GAME[game]);
</script>

<svg viewBox={box} style:background={onFelt ? felt : movesPieces ? light : dark} aria-hidden="true">
  <path d={lines} fill="none" stroke={onFelt ? INKS.black : line} stroke-width="8" opacity="0.45" />
  {#each sides as { colour, dots } (colour)}
    <path d={dots} stroke={INKS[colour]} stroke-width="86" stroke-linecap="round" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 6px;
  }
</style>
