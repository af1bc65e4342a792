<!-- One record in a list. `href` replaces its link, and with `onselect` it has a checkbox. -->
<script lang="ts">
  import type { FoundRecord } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { language } from '../i18n/language.svelte';
  import Icon from '../kit/Icon.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { foundPath } from './found-path';
  import { factsOf, recordTitle, resultName } from './naming';
  import Thumbnail from './Thumbnail.svelte';
  import { words } from './words';

  interface Props {
    card: FoundRecord;
    href?: string;
    selected?: boolean;
    onselect?(selected: boolean): void;
  }

  let { card, href, selected = false, onselect }: Props = $props();

  const w = $derived(words());
  const { game, glimpse } = $derived(card);
  const title = $derived(recordTitle(card));
  const facts = $derived(factsOf(card).join(' · '));
  const inside = $derived(
    [
      glimpse?.opening?.[language.current] ?? gameWords().games[game],
      gameWords().moveCount(card.plies),
    ].join(' · '),
  );
</script>

<li class={{ selected }}>
  {#if onselect}
    <label>
      <input
        type="checkbox"
        aria-label={w.selectRecord(title)}
        checked={selected}
        onchange={({ currentTarget }) => onselect(currentTarget.checked)}
      />
    </label>
  {/if}
  <a class="record" href={href ?? foundPath(card)}>
    <span class="picture">
      {#if glimpse}
        <Thumbnail {game} {glimpse} />
      {:else}
        <SideToken
          {game}
          colour={GAME[game].hasDiscs ? null : GAME[game].colours[0]}
          look={preferences.look}
        />
      {/if}
    </span>
    <span class="grow">
      <strong>{title}</strong>
      {#if facts}<span class="quiet one-line">{facts}</span>{/if}
      <span class="inside">
        <span class="quiet one-line">{inside}</span>
        {#if glimpse?.notes}
          <span class="notes" role="img" aria-label={w.notes} title={w.notes}>
            <Icon name="comment" />
          </span>
        {/if}
      </span>
    </span>
    <span class="tags">
      {#if card.result}<span class="tag">{resultName(card)}</span>{/if}
      {#if card.yours && card.shared}<span class="tag">{w.listed}</span>{/if}
    </span>
  </a>
  {#if card.kind === 'saved' && card.yours && !card.result && !onselect}
    <a class="button" href="{foundPath(card, card.plies)}#play">{w.takeUp}</a>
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

  li.selected {
    background: var(--accent-wash);
  }

  label {
    display: flex;
    align-items: center;
    align-self: stretch;
    padding: 0 10px 0 14px;
    cursor: pointer;
  }

  input {
    width: 20px;
    height: 20px;
    accent-color: var(--accent);
  }

  .record {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
    padding: 8px 12px;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  label + .record {
    padding-left: 2px;
  }

  .picture {
    --token-size: 40px;

    display: grid;
    flex: none;
    grid-template: 64px / 64px;
    place-items: center;
  }

  .one-line {
    display: block;
  }

  /* The titles of a book's games differ at their ends. */
  strong {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 1.3;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font-weight: 600;
  }

  .inside {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .notes {
    display: flex;
    flex: none;
    color: var(--accent);
  }

  .notes :global(svg) {
    width: 1rem;
    height: 1rem;
  }

  .tags {
    display: grid;
    flex: none;
    justify-items: end;
    gap: 4px;
  }

  .button {
    flex: none;
    min-height: 36px;
    margin-right: 14px;
    font-size: 0.9375rem;
  }
</style>
