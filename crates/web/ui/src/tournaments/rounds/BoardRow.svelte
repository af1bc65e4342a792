<!-- One board: its players, and between them its result or the way to enter that. -->
<script lang="ts">
  import type { BoardResult, BoardView } from '../../api/types';
  import { GAME } from '../../games/games';
  import Icon from '../../kit/Icon.svelte';
  import type { Field } from '../field';
  import { boardText, pointsOf, resultText } from '../naming';
  import { watchPath } from '../paths';
  import { words as shared } from '../words';
  import DiscsField from './DiscsField.svelte';
  import Player from './Player.svelte';
  import { RESULTS, type Typed, type Verdict } from './results';
  import { words } from './words';

  interface Props {
    field: Field;
    round: number;
    board: BoardView;
    unsaved: Typed[];
    /** The game whose result is awaited from us. */
    toType: number | null;
    onpress(result: BoardResult): void;
    ontype(verdict: Verdict): void;
    onkeydown(event: KeyboardEvent): void;
    onopen(): void;
  }

  let { field, round, board, unsaved, toType, onpress, ontype, onkeydown, onopen }: Props =
    $props();
  const w = $derived(words());
  const { tournament, own } = $derived(field);
  const name = $derived(shared().board(board.board));
  const typesDiscs = $derived(toType !== null && GAME[tournament.game].hasDiscs);
  const coming = $derived(unsaved.filter(({ game }) => game > board.games.length));
  const game = $derived(toType ?? (board.due && coming.length === 0 ? board.games.length + 1 : 0));
  const lead = $derived(
    board.games
      .map(({ result }) => pointsOf(tournament, result))
      .reduce((sum, [first, second]) => sum + first - second, 0),
  );
</script>

<li
  data-board={board.board}
  class={{ tall: tournament.you.arbiter && !board.online && !board.bye }}
  aria-current={own && [board.first, board.second].includes(own.number)}
>
  <span class="number quiet">{board.bye ? '' : board.board}</span>
  <div class={['first', { won: !board.due && lead > 0 }]}>
    <Player {field} number={board.first} {round} />
  </div>
  <div class="result">
    {#if board.bye || board.games.length + coming.length > 0}
      <p>
        <b>{boardText(tournament, board)}</b>
        {#each coming as it (it.game)}<span class="quiet">
            {resultText(tournament, it)}…
          </span>{/each}
      </p>
    {/if}
    {#if game > 1}<p class="quiet">
        {w.gameOf(w.stages[board.due ?? 'regular'], game, game % 2 === 0)}
      </p>{/if}
    {#if typesDiscs}
      <DiscsField label={w.discsOf(field.name(board.first))} {ontype} {onkeydown} />
    {:else if toType}
      <div class="choices" role="group" aria-label={name}>
        {#each RESULTS.slice(0, 3) as result (result)}
          <button class="button" tabindex="-1" onclick={() => onpress(result)}>
            {resultText(tournament, { result })}
          </button>
        {/each}
      </div>
    {:else if board.table}
      <a href={watchPath(tournament, board.table)}>{board.paused ? w.paused : w.playing}</a>
    {:else if game === 1}
      <span class="quiet">–</span>
    {/if}
  </div>
  <div class={['second', { won: !board.due && lead < 0 }]}>
    {#if board.second !== null}<Player {field} number={board.second} {round} />{/if}
  </div>
  <button
    class="button bare more"
    aria-label={w.details(name)}
    data-entry
    onclick={onopen}
    {onkeydown}
  >
    <Icon name="more" />
  </button>
</li>

<style>
  li[data-board] {
    display: grid;
    grid-template:
      'number first result second more' / 38px minmax(0, 1fr) 12.5rem minmax(0, 1fr)
      38px;
    gap: 4px 8px;
    min-height: 56px;
    padding: 6px 0;
  }

  li :global([data-entry]) {
    scroll-margin: 80px;
  }

  [aria-current='true'] {
    background: var(--accent-wash);
  }

  li:focus-within {
    background: var(--well);
    box-shadow: inset 3px 0 var(--accent);
  }

  .number {
    grid-area: number;
    text-align: center;
  }

  .first {
    grid-area: first;
  }

  .second {
    grid-area: second;
    text-align: right;
  }

  .won {
    font-weight: 600;
  }

  .result {
    display: grid;
    grid-area: result;
    justify-items: center;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .choices {
    display: flex;
    gap: 4px;
    width: 100%;
  }

  .choices .button {
    flex: 1;
    padding: 0;
  }

  .button.more {
    grid-area: more;
    padding: 0;
    outline-offset: -3px;
  }

  @media (max-width: 599px) {
    li[data-board] {
      grid-template-columns: 28px minmax(0, 1fr) 3.5rem minmax(0, 1fr) 32px;
      column-gap: 2px;
      font-size: 0.9375rem;
    }

    /* It keeps its height once the buttons have gone, so that no other board comes under the finger. */
    li.tall {
      grid-template:
        'number first second more' auto
        'number result result more' minmax(42px, auto) / 32px minmax(0, 1fr) minmax(0, 1fr) 36px;
    }
  }
</style>
