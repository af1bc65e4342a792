<!-- One record in a list. `href` replaces its link, and with `onselect` it has a checkbox. -->
<script lang="ts">
  import type { FoundRecord } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { writePlace } from '../record/place';
  import { preferences } from '../settings/preferences.svelte';
  import { recordPath } from '../shell/paths';
  import { pairing, recordTitle, resultName } from './naming';
  import { words } from './words';

  let { card }: { card: FoundRecord; href?: string; selected?: boolean; onselect?(selected: boolean): void } = $props();

  const { game } = $derived(card);
  const title = $derived(recordTitle(card));
  const about = $derived(
    [
      card.date,
      pairing(card),
      card.event,
      gameWords().games[game],
      gameWords().moveCount(card.plies),
    ]
      .filter((fact) => fact && fact !== title)
      .join(' · '),
  );
  const colour = $derived(GAME[game].colours[card.result === '0-1' ? 1 : 0]);
  const end = $derived(writePlace({ ply: card.plies, choices: [], flipped: false }));
</script>

<li>
  <a class="record" href={recordPath(card.id)}>
    <span class="token {game}">
      <SideToken {game} colour={GAME[game].hasDiscs ? null : colour} look={preferences.look} />
    </span>
    <span class="grow">
      <strong class="one-line">{title}</strong>
      <span class="quiet one-line">{about}</span>
    </span>
    {#if card.result}<span class="tag">{resultName(card)}</span>{/if}
  </a>
  {#if card.kind === 'saved' && card.yours && !card.result}
    <a class="button" href="{recordPath(card.id)}{end}#play">{words().takeUp}</a>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
  }

  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  @media (hover: hover) {
    li:hover {
      background: var(--page);
    }
  }

  .record {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: 10px 14px;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  .token {
    --token-size: 30px;

    flex: none;
    padding: 4px;
    border-radius: 8px;
    background: var(--wood);
  }

  .othello {
    background: var(--felt);
  }

  .one-line {
    display: block;
  }

  strong {
    font-weight: 600;
  }

  .button {
    flex: none;
    min-height: 36px;
    margin-right: 14px;
    font-size: 0.9375rem;
  }
</style>
