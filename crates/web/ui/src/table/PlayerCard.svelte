<!-- One seat: who holds it, their rating and colour, their discs and their clocks. -->
<script lang="ts">
  import type { Seat, Snapshot } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { lacksClub } from '../device/reach.svelte';
  import { isCutOff } from '../device/table-socket.svelte';
  import { GAME } from '../games/games';
  import { levelWords } from '../games/levels';
  import { playerName, ratingName, sideName, styleName } from '../games/naming';
  import { cellsAfter, countDiscs } from '../games/position';
  import { atOneScreen, isComputer, ownSeat, simulSeat } from '../games/seats';
  import { gameWords } from '../games/words';
  import { signed } from '../people/pools';
  import { preferences } from '../settings/preferences.svelte';
  import { profilePath } from '../shell/paths';
  import ClockFace from './ClockFace.svelte';
  import { readClocks } from './clocks';
  import type { LiveTable } from './live-table.svelte';
  import { words } from './words';

  let { table, live, seat }: { table: Snapshot; live: LiveTable; seat: Seat } = $props();

  const { side, player, user, present, ready, rating } = $derived(table.seats[seat]);
  const { level, seconds, style, next_level } = $derived(table.seats[seat]);
  const change = $derived(table.seats[seat].rating_change);
  const clocks = $derived(readClocks(table, seat, live.sinceMs));
  const unsure = $derived(table.status === 'playing' && (isCutOff(table) || live.isOverdue));
  const away = $derived(
    player !== null && !isComputer(table.seats[seat]) && !present && table.status !== 'over',
  );
  const caption = $derived(
    [
      away && words()[seat === simulSeat(table) ? 'atAnotherBoard' : 'away'],
      style && gameWords().imitation,
      style && level && gameWords()[next_level ? 'adaptive' : 'level'](level),
      playerName(table, seat) !== sideName(table, seat) && sideName(table, seat),
      seat === ownSeat(table) && words().you,
      table.status === 'waiting' && ready && words().ready,
      seconds ? gameWords().secondsAMove(seconds) : level && levelWords(level).name,
    ].filter(Boolean),
  );
  const discs = $derived.by(() => {
    if (!GAME[table.game].hasDiscs || side === null) return null;
    return countDiscs(cellsAfter(table, live.rewound ?? undefined), side);
  });
</script>

<div
  class={['player', { 'to-act': table.status === 'playing' && table.to_act === seat }]}
  role="group"
  aria-label={sideName(table, seat)}
>
  <div class="token">
    <SideToken game={table.game} colour={side} look={preferences.look} />
    {#if discs !== null}
      <span class="discs {side}" role="img" aria-label={words().discs(discs)}>{discs}</span>
    {/if}
  </div>
  <div class="who">
    <p class="name one-line">
      {#if user && !atOneScreen(table) && !lacksClub(table.id)}
        <a href={profilePath(user)}>{playerName(table, seat)}</a>
      {:else if style}
        {styleName(style)}
      {:else}
        {playerName(table, seat)}
      {/if}
    </p>
    <p class="quiet one-line">
      {#if rating && !atOneScreen(table)}
        {ratingName(rating)}
        {#if change !== null}
          <b class={{ gain: change >= 0 }}>{signed(change)}</b>
        {/if}
        ·
      {/if}
      {caption.join(' · ')}
    </p>
  </div>
  {#if clocks}
    <div class={['clocks', { 'two-clocks': clocks.move !== null && clocks.game !== null }]}>
      {#if clocks.move !== null}
        <ClockFace label={words().moveTime} ms={clocks.move} running={clocks.running} {unsure} />
      {/if}
      {#if clocks.game !== null}
        <ClockFace label={words().gameTime} ms={clocks.game} running={clocks.running} {unsure} />
      {/if}
    </div>
  {/if}
</div>

<style>
  .player {
    display: flex;
    align-items: center;
    gap: var(--player-gap, 5px);
    height: 100%;
  }

  .token {
    position: relative;
    display: grid;
    flex: none;
    width: var(--token-size, 36px);
    height: var(--token-size, 36px);
    margin: var(--token-margin, 0 6px 0 4px);
    border-radius: 50%;
  }

  .to-act .token {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--accent);
  }

  .discs {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: #26211a;
    font-size: var(--name-size, 1rem);
    font-weight: 700;
  }

  .discs.black {
    color: #fffdf8;
  }

  .clocks {
    display: flex;
    flex: none;
    gap: var(--player-gap, 5px);
  }

  .who {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }

  .quiet {
    font-size: var(--caption-size, 0.875rem);
  }

  .name {
    font-size: var(--name-size, 0.9375rem);
    font-weight: 600;
  }

  a {
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  b {
    color: var(--accent);
  }

  .gain {
    color: var(--good);
  }
</style>
