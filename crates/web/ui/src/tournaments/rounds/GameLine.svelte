<!-- A game that has its result, with the ways to see its moves and to attach them. -->
<script lang="ts">
  import { get } from '../../api/http';
  import type { BoardGame, BoardView } from '../../api/types';
  import Form from '../../kit/Form.svelte';
  import { analysisPath } from '../../shell/paths';
  import { router } from '../../shell/router.svelte';
  import type { Field } from '../field';
  import { isForfeit, resultText } from '../naming';
  import { words as shared } from '../words';
  import type { GameAt } from './results';
  import { words } from './words';

  interface Props {
    field: Field;
    board: BoardView;
    played: BoardGame;
    at: GameAt;
    onattach(): void;
  }

  let { field, board, played, at, onattach }: Props = $props();
  const { tournament, own } = $derived(field);
  const wasPlayed = $derived(!isForfeit(played.result));
  const hasMoves = $derived(played.attached || (played.table && wasPlayed));
  const isOurs = $derived(own && [board.first, board.second].includes(own.number));
  const mayAttach = $derived(
    wasPlayed && !played.table && (tournament.you.arbiter || (isOurs && !hasMoves)),
  );

  async function view() {
    const line = await get('/api/v1/tournaments/{id}/moves', { id: tournament.id, query: at });
    router.go(analysisPath(line));
  }
</script>

<li>
  <span class="grow">
    {#if board.games.length > 1 || board.due}<span class="quiet">
        {shared().game(at.game)}
      </span>{/if}
    <b>{resultText(tournament, played)}</b>
  </span>
  {#if hasMoves}<Form action={words().viewMoves} onsend={view} />{/if}
  {#if mayAttach}
    <button class="button" onclick={onattach}>
      {hasMoves ? words().replaceMoves : words().attach}
    </button>
  {/if}
</li>

<style>
  li {
    flex-wrap: wrap;
  }

  .grow {
    flex-basis: 4rem;
  }
</style>
