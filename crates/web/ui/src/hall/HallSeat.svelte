<!-- One side of a table in the hall: its holder, or a stool to sit on. -->
<script lang="ts">
  import type { Colour, GameKind, Seat, TableCard } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { FULL_STRENGTH, levelWords } from '../games/levels';
  import { personName, programName, ratingName, styleName } from '../games/naming';
  import { gameWords } from '../games/words';
  import { preferences } from '../settings/preferences.svelte';
  import { words } from './words';

  interface Props {
    game: GameKind;
    seat: Seat;
    colour: Colour | null;
    card: TableCard | null;
    /** Whether the seat, if it is open, is not for us. */
    isKept: boolean;
    onsit(): void;
  }

  let { game, seat, colour, card, isKept, onsit }: Props = $props();

  const w = $derived(words());
  const holder = $derived(card?.seats[seat]);
  const side = $derived(colour ? gameWords().colours[colour] : gameWords().seats[seat]);
  const name = $derived.by(() => {
    if (holder?.style) return styleName(holder.style);
    return holder?.level
      ? w.computer
      : (holder?.user ? personName : programName)(holder?.player ?? '');
  });
  const caption = $derived.by(() => {
    if (!holder) return '';
    if (holder.style) return gameWords().imitation;
    if (holder.level === FULL_STRENGTH) return levelWords(FULL_STRENGTH).name;
    if (holder.level !== null) return w.level(holder.level);
    if (holder.engine) return gameWords().engine;
    const readiness = card?.status === 'waiting' && holder.ready && w.ready;
    const rating = holder.rating && ratingName(holder.rating);
    return [rating, holder.present ? readiness : w.away].filter(Boolean).join(' ');
  });
</script>

{#snippet stool()}
  <span class="stool"><SideToken {game} {colour} look={preferences.look} /></span>
{/snippet}

{#if name}
  <div class="seat" role="group" aria-label={side}>
    {@render stool()}
    <span class="name one-line" title={name}>{name}</span>
    <span class="caption one-line">{caption}</span>
  </div>
{:else if isKept}
  <div class="seat open" role="group" aria-label={side}>
    {@render stool()}
    <span class="caption one-line">{card?.challenge ? w.kept : gameWords().openSeat}</span>
  </div>
{:else}
  <button class={['seat open', { wanted: card }]} aria-label={w.sitAt(side)} onclick={onsit}>
    {@render stool()}
    <span class="caption way">{w.sit}</span>
    <span class="caption one-line">{side}</span>
  </button>
{/if}

<style>
  .seat {
    --token-size: 34px;

    display: flex;
    flex-direction: column;
    align-items: center;
    padding-top: 14px;
    border-radius: var(--radius-small);
    line-height: 1.25;
  }

  .stool {
    margin-bottom: 3px;
    padding: 3px;
    border: 2px solid var(--wood-line);
    border-radius: 50%;
    background: var(--wood);
  }

  .open .stool {
    border: 2px dashed var(--line-strong);
    background: none;
  }

  .open .stool > :global(svg) {
    opacity: 0.35;
  }

  .name {
    max-width: 100%;
    font-size: 0.8125rem;
    font-weight: 600;
  }

  .caption {
    max-width: 100%;
    color: var(--quiet);
    font-size: 0.75rem;
  }

  .way {
    color: var(--ink);
    font-size: 0.8125rem;
  }

  .wanted .stool,
  button:hover .stool {
    border-color: var(--accent);
  }

  .wanted .way,
  button:hover .way {
    color: var(--accent);
    font-weight: 600;
  }

  button:hover .stool > :global(svg) {
    opacity: 1;
  }
</style>
