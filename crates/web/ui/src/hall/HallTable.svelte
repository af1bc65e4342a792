<!-- One numbered table, seen from across the room. It keeps its size whatever happens at it. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { explain } from '../api/refusals';
  import type { GameKind, Seat, TableCard } from '../api/types';
  import { GAME } from '../games/games';
  import { cardTerms } from '../games/naming';
  import { gameWords } from '../games/words';
  import Icon from '../kit/Icon.svelte';
  import { tablePath } from '../shell/paths';
  import { words as tableWords } from '../table/words';
  import HallSeat from './HallSeat.svelte';
  import TableTop from './TableTop.svelte';
  import { words } from './words';

  interface Props {
    game: GameKind;
    number: number;
    card: TableCard | null;
    /** Why we could not sit. */
    trouble: unknown;
    onsit(seat: Seat): void;
  }

  let { game, number, card, trouble, onsit }: Props = $props();

  const w = $derived(words());
  const name = $derived(gameWords().tableNumber(number));
  const isOurs = $derived(card?.seats.some(({ user }) => user === club.user?.id) ?? false);
  const terms = $derived(card ? cardTerms(card).join(' · ') : '');
  const standing = $derived.by(() => {
    if (!card) return w.states.free;
    const { status, plies } = card;
    return status === 'waiting' || status === 'paused'
      ? w.states[status]
      : gameWords().moveCount(plies);
  });
</script>

{#snippet seat(seat: Seat)}
  <HallSeat
    {game}
    {seat}
    colour={card ? card.seats[seat].side : GAME[game].colours[seat]}
    {card}
    isKept={isOurs || (card?.challenge ?? false)}
    onsit={() => onsit(seat)}
  />
{/snippet}

<section class={['card', { free: !card, ours: isOurs }]} aria-label={name}>
  <div class="head">
    <h2>{name}</h2>
    {#if card?.rated}<span class="rated">{gameWords().rated}</span>{/if}
    <span class={['standing', { waiting: card?.status === 'waiting' }]}>{standing}</span>
    {#if card?.watchers}
      <span class="watchers" role="img" aria-label={tableWords().watching(card.watchers)}>
        <Icon name="eye" />{card.watchers}
      </span>
    {/if}
  </div>
  <div class="scene">
    {@render seat(0)}
    {#if card}
      <a href={tablePath(card.id)}>
        <TableTop {game} plies={card.plies} />
        <span class="way">{isOurs ? w.back : w.watch}</span>
      </a>
    {:else}
      <div class="bare" role="presentation" onclick={() => onsit(0)}>
        <TableTop {game} plies={null} />
      </div>
    {/if}
    {@render seat(1)}
  </div>
  {#if trouble}
    <p class="trouble one-line" role="alert">{explain(trouble)}</p>
  {:else}
    <p class="quiet one-line" title={terms}>{terms}</p>
  {/if}
</section>

<style>
  section {
    padding: 10px 8px 8px;
    box-shadow: var(--shadow);
  }

  .free {
    background: none;
    box-shadow: none;
  }

  .ours {
    border-color: var(--accent);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 1.4rem;
    padding: 0 6px;
    color: var(--quiet);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  h2 {
    color: var(--ink);
    font-size: 0.9375rem;
  }

  .free h2 {
    color: var(--quiet);
  }

  .rated {
    padding: 0 6px;
    border-radius: 6px;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.75rem;
  }

  .standing {
    margin-left: auto;
  }

  .waiting {
    color: var(--good);
    font-weight: 600;
  }

  .watchers {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .watchers :global(svg) {
    width: 17px;
  }

  .scene {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 80px minmax(0, 1fr);
    gap: 2px;
    height: calc(62px + 2.1rem);
    margin-top: 6px;
  }

  a,
  .bare {
    position: relative;
    align-self: start;
    border-radius: 10px;
    cursor: pointer;
  }

  .bare {
    opacity: 0.55;
  }

  .way {
    position: absolute;
    bottom: -9px;
    left: 50%;
    padding: 1px 9px;
    border: 1px solid var(--line-strong);
    border-radius: 11px;
    background: var(--card);
    color: var(--ink);
    font-size: 0.75rem;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  a:hover .way,
  .ours .way {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  p {
    height: 1.45em;
    padding: 0 6px;
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
