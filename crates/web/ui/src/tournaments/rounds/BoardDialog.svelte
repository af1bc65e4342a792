<!-- All about one board: why it was paired, its games, and what an arbiter can do there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardResult, BoardView } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { roundName } from '../naming';
  import { watchPath } from '../paths';
  import { words as shared } from '../words';
  import AddTimeDialog from './AddTimeDialog.svelte';
  import GameLine from './GameLine.svelte';
  import MovesDialog from './MovesDialog.svelte';
  import { notesOn } from './notes';
  import Player from './Player.svelte';
  import ResultForm from './ResultForm.svelte';
  import VenueButton from './VenueButton.svelte';
  import { words } from './words';

  interface Props {
    field: Field;
    followed: Followed;
    round: number;
    board: BoardView;
    proposed?: BoardResult;
    onclose(): void;
  }

  let { field, followed, round, board, proposed, onclose }: Props = $props();
  const w = $derived(words());
  const { tournament } = $derived(field);
  const games = $derived(
    Array.from({ length: board.games.length + (board.due ? 1 : 0) }, (_, index) => index + 1),
  );
  let game = $state(untrack(() => games.length));
  /** What has taken this dialog's place: adding time, or the moves of a game. */
  let aside = $state<'time' | number | null>(null);
  const at = $derived({ round, board: board.board });
  const notes = $derived(notesOn(field, board));
  const hasReasons = $derived(
    tournament.system === 'swiss' && !tournament.rounds[round - 1]?.by_hand,
  );
</script>

{#if aside === 'time'}
  <AddTimeDialog {field} {followed} {round} {board} {onclose} />
{:else if aside !== null}
  <MovesDialog {followed} at={{ ...at, game: aside }} onclose={() => (aside = null)} />
{:else}
  <Dialog
    title="{roundName(tournament, round)} · {board.bye
      ? shared().byes[board.bye]
      : shared().board(board.board)}"
    {onclose}
  >
    <div class="players">
      <div><Player {field} number={board.first} {round} /></div>
      {#if board.second !== null}<div><Player {field} number={board.second} {round} /></div>{/if}
    </div>
    {#if notes.length > 0}
      <p class="quiet">{notes.join(' ')}</p>
    {:else if hasReasons && (board.bye ?? 'allocated') === 'allocated'}
      <p class="quiet">{board.bye ? w.usualBye : w.usualBoard}</p>
    {/if}
    {#if board.games.length > 0}
      <ul class="rows">
        {#each board.games as played, index (index)}
          <GameLine
            {field}
            {board}
            {played}
            at={{ ...at, game: index + 1 }}
            onattach={() => (aside = index + 1)}
          />
        {/each}
      </ul>
    {/if}
    {#if board.table}<a class="button" href={watchPath(tournament, board.table)}>{w.watch}</a>{/if}
    {#if tournament.you.arbiter && !board.bye}
      {#if games.length > 1}
        <Choice
          legend={w.whichGame}
          options={games}
          label={shared().game}
          value={game}
          onchange={(it) => (game = it)}
        />
      {/if}
      {#key game}<ResultForm
          {field}
          {followed}
          {board}
          at={{ ...at, game }}
          {proposed}
          ondone={onclose}
        />{/key}
      <div class="menu">
        {#if board.table}
          <CommandButton
            {followed}
            label={board.paused ? w.resumeGame : w.pauseGame}
            command={{ type: 'pause', ...at, paused: !board.paused }}
          />
          <button class="button" onclick={() => (aside = 'time')}>{w.addTime}</button>
        {/if}
        <VenueButton {field} {followed} {round} {board} />
        {#if board.games.length > 0 && round === tournament.rounds.length}
          <CommandButton
            {followed}
            label={w.clear.title}
            question={w.clear}
            command={{ type: 'clear', ...at, game: board.games.length }}
            ondone={onclose}
          />
        {/if}
      </div>
    {/if}
  </Dialog>
{/if}

<style>
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
    font-weight: 600;
  }

  .players div + div {
    text-align: right;
  }
</style>
