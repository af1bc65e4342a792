<!-- Moves a board online, or to a real board, where that can be done. -->
<script lang="ts">
  import type { BoardView } from '../../api/types';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { words } from './words';

  let {
    field,
    followed,
    round,
    board,
  }: { field: Field; followed: Followed; round: number; board: BoardView } = $props();
  const canSit = (number: number | null) =>
    Boolean(field.at(number)?.user ?? field.at(number)?.level);
  const w = $derived(words());
</script>

{#if board.due && (board.online || (canSit(board.first) && canSit(board.second)))}
  <CommandButton
    {followed}
    label={board.online ? w.toRealBoard : w.toOnline}
    question={board.table ? { title: w.toRealBoard, text: w.toRealBoardText } : undefined}
    command={{ type: 'venue', round, board: board.board, online: !board.online }}
  />
{/if}
