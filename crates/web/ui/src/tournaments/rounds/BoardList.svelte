<!-- A published round's boards, down which an arbiter types results. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { BoardResult, BoardView, RoundView } from '../../api/types';
  import { GAME } from '../../games/games';
  import { searchable, type Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { sideNames } from '../naming';
  import Searched from '../Searched.svelte';
  import { regularGames } from '../stage';
  import BoardDialog from './BoardDialog.svelte';
  import BoardRow from './BoardRow.svelte';
  import KeyHelp from './KeyHelp.svelte';
  import { dueGame, resultOfKey, type Verdict } from './results';
  import { words } from './words';

  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

  let { field, followed, round }: { field: Field; followed: Followed; round: RoundView } = $props();
  let text = $state('');
  let all = $state(false);
  let search = $state<HTMLInputElement>();
  let list = $state<HTMLElement>();
  /** The board whose dialog is open, and the result whose key opened it. */
  let open = $state<{ board: number; proposed?: BoardResult } | null>(null);

  const { tournament } = $derived(field);
  const regular = $derived(regularGames(tournament));
  const boards = $derived(
    tournament.system === 'arena' ? [...round.boards].reverse() : round.boards,
  );
  const opened = $derived(boards.find((it) => it.board === open?.board));

  const unsavedAt = ({ board }: BoardView) => followed.results.at(round.round, board);
  /** The game whose result is awaited from this arbiter. An online game brings its own. */
  const toType = (board: BoardView) =>
    tournament.you.arbiter && !board.online ? dueGame(board, unsavedAt(board), regular) : null;
  const firstToType = $derived(boards.find(toType));

  function matches({ board, first, second }: BoardView, text: string): boolean {
    if (/^\d+$/.test(searchable(text))) return board === Number(searchable(text));
    return field.matches(first, text) || field.matches(second, text);
  }

  async function turnTo(board: BoardView | undefined) {
    if (!board) return;
    const find = () =>
      list?.querySelector<HTMLElement>(`[data-board="${board.board}"] [data-entry]`);
    if (!find()) [text, all] = ['', true];
    await tick();
    find()?.focus({ preventScroll: true });
    find()?.scrollIntoView({ block: 'nearest' });
  }

  function enter(board: BoardView, verdict: Verdict) {
    const game = toType(board);
    if (!game) return;
    const seen = { first: board.first, second: board.second };
    followed.results.add({ round: round.round, board: board.board, game, seen, ...verdict });
  }

  /** After a search it goes back to the search, since slips come in any order. */
  function enterAndMoveOn(board: BoardView, verdict: Verdict) {
    enter(board, verdict);
    if (text && !toType(board)) {
      text = '';
      return search?.focus();
    }
    const index = boards.indexOf(board);
    void turnTo([...boards.slice(index), ...boards.slice(0, index)].find(toType) ?? board);
  }

  function onkeydown(event: KeyboardEvent, board: BoardView) {
    if (event.ctrlKey || event.metaKey || event.altKey || !tournament.you.arbiter) return;
    const isTyping = event.target instanceof HTMLInputElement;
    const [step, result] = [STEPS[event.key], isTyping ? undefined : resultOfKey(event.key)];
    if (step) void turnTo(boards[boards.indexOf(board) + step]);
    else if (event.key === '/') search?.focus();
    else if (!result || event.repeat) return;
    else if (toType(board)) enterAndMoveOn(board, { result });
    else if (!board.bye) open = { board: board.board, proposed: result };
    event.preventDefault();
  }
</script>

{#if firstToType}
  <KeyHelp hasDiscs={GAME[tournament.game].hasDiscs} onstart={() => turnTo(firstToType)} />
{/if}
<Searched
  items={boards}
  {matches}
  label={words().find}
  onpick={(board) => turnTo(board)}
  bind:text
  bind:all
  bind:input={search}
>
  {#snippet children(shown)}
    <div class="card" bind:this={list}>
      <p class="sides quiet">
        {#each sideNames(tournament) as side (side)}<span>{side}</span>{/each}
      </p>
      <ol class="rows" aria-label={words().boards}>
        {#each shown as board (board.board)}
          <BoardRow
            {field}
            round={round.round}
            {board}
            unsaved={unsavedAt(board)}
            toType={toType(board)}
            onpress={(result) => enter(board, { result })}
            ontype={(verdict) => enterAndMoveOn(board, verdict)}
            onkeydown={(event) => onkeydown(event, board)}
            onopen={() => (open = { board: board.board })}
          />
        {/each}
      </ol>
    </div>
  {/snippet}
</Searched>

{#if opened}
  <BoardDialog
    {field}
    {followed}
    round={round.round}
    board={opened}
    proposed={open?.proposed}
    onclose={() => (open = null)}
  />
{/if}

<style>
  .card {
    overflow: hidden;
  }

  .sides {
    display: flex;
    justify-content: space-between;
    padding: 8px 46px 6px;
    border-bottom: 1px solid var(--line);
  }

  @media (max-width: 599px) {
    .sides {
      padding-inline: 32px;
    }
  }
</style>
