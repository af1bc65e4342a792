<!-- What can be done with the player who has been tapped in a draft, besides tapping another. -->
<script lang="ts">
  import type { NewBoard, RoundView } from '../../api/types';
  import IconButton from '../../kit/IconButton.svelte';
  import { words as kitWords } from '../../kit/words';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { boardsOf, movedUp, swapped, withBye, without } from './draft';
  import VenueButton from './VenueButton.svelte';
  import { words } from './words';

  interface Props {
    field: Field;
    followed: Followed;
    draft: RoundView;
    player: number;
    ondone(): void;
  }

  let { field, followed, draft, player, ondone }: Props = $props();
  const w = $derived(words());
  const { round } = $derived(draft);
  const boards = $derived(boardsOf(draft));
  const board = $derived(draft.boards.find((it) => it.first === player || it.second === player));
  const isSwiss = $derived(field.tournament.system === 'swiss');
</script>

{#snippet change(label: string, boards: NewBoard[], ondone?: () => void)}
  <CommandButton {followed} {label} command={{ type: 'rearrange', round, boards }} {ondone} />
{/snippet}

<div class="card buttons" role="group" aria-label={field.name(player)}>
  <div class="top">
    <p class="grow" role="status">{isSwiss ? w.picked(field.name(player)) : field.name(player)}</p>
    <IconButton icon="close" label={kitWords().cancel} onclick={ondone} />
  </div>
  {#if board?.second}
    {@render change(w.changeColours, swapped(boards, board.first, board.second), ondone)}
    {#if board.board > 1}{@render change(w.moveUp, movedUp(boards, player))}{/if}
    <VenueButton {field} {followed} {round} {board} />
  {/if}
  {#if isSwiss && board && (board.bye ?? 'allocated') === 'allocated'}
    {@render change(w.unpair, without(boards, player), ondone)}
  {:else if isSwiss && !board}
    {@render change(w.giveBye, withBye(boards, player), ondone)}
  {/if}
</div>

<style>
  .card {
    position: sticky;
    bottom: calc(8px + var(--foot));
    gap: 6px;
    padding: 0 4px 10px 12px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    font-size: 0.9375rem;
  }

  .top {
    display: flex;
    align-items: center;
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
</style>
