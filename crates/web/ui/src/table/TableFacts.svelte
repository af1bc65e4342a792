<!-- What is played at this table and how far it has come: a card where there is room, else a bar. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import { IS_POCKET, isOnDevice } from '../device/reach.svelte';
  import { placeName, ruleWords, tableTitle, termNames } from '../games/naming';
  import { gameWords } from '../games/words';
  import { isInTheHall } from '../games/seats';
  import Icon from '../kit/Icon.svelte';
  import { hallPath, tournamentPath } from '../shell/paths';
  import { elapsedTime } from './clocks';
  import { words } from './words';

  interface Props {
    table: Snapshot;
    sinceMs: number;
    classHref: string | null;
  }

  let { table, sinceMs, classHref }: Props = $props();
  const { tournament } = $derived(table);
  const rule = $derived(ruleWords(table.game, table.rule));
  const terms = $derived([
    ...(tournament ? [gameWords().tournamentBoard(tournament.round, tournament.board)] : []),
    ...(table.number === null ? [] : [rule.name]),
    ...(isOnDevice(table.id) && !IS_POCKET ? [gameWords().onDevice] : []),
    ...(table.rated ? [] : [gameWords().casual]),
    ...termNames(table, table.board.files),
  ]);
  const back = $derived.by(() => {
    const { actions, home } = words();
    if (classHref) return { href: classHref, label: actions.class };
    if (tournament) return { href: tournamentPath(tournament.id), label: actions.tournament };
    if (isInTheHall(table)) return { href: hallPath(table.game), label: actions.hall };
    return { href: '/', label: home };
  });
</script>

<div class="facts">
  <a class="button bare" href={back.href} aria-label={back.label}><Icon name="back" /></a>
  <h1 class="kai one-line">{table.number === null ? tableTitle(table) : placeName(table)}</h1>
  <p class="progress quiet one-line">
    {#if table.rated}<span class="brief">{gameWords().rated}</span>{/if}
    <span>{gameWords().moveCount(table.moves.length)}</span>
    <span><span class="wordy">{words().elapsed}</span> {elapsedTime(table, sinceMs)}</span>
    {#if table.watchers > 0}<span>{words().watching(table.watchers)}</span>{/if}
  </p>
  <div class="terms">
    <ul>
      {#each terms as term (term)}<li>{term}</li>{/each}
    </ul>
    <p class="quiet">{rule.gist}</p>
  </div>
</div>

<style>
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    height: 100%;
  }

  a {
    grid-row: span 2;
    min-height: 36px;
  }

  h1 {
    font-size: min(1.05rem, 18px);
    line-height: 1.15;
  }

  .progress {
    font-size: min(0.75rem, 13px);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  .progress > span:not(:last-child)::after {
    content: ' ·';
  }

  .terms,
  .wordy {
    display: none;
  }

  :global(.three-columns) .facts {
    display: block;
    height: auto;
  }

  :global(.three-columns) a,
  :global(.three-columns) .brief {
    display: none;
  }

  :global(.three-columns) h1 {
    margin-bottom: 4px;
    font-size: 1.5rem;
    white-space: normal;
  }

  :global(.three-columns) .progress {
    font-size: 0.8125rem;
    line-height: 1.45;
    white-space: normal;
  }

  :global(.three-columns) .terms {
    display: block;
  }

  :global(.three-columns) .wordy {
    display: inline;
  }

  :global(.three-columns) ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 10px 0 8px;
    padding: 0;
    list-style: none;
  }

  :global(.three-columns) .terms p {
    font-size: 0.8125rem;
  }

  :global(.three-columns) li {
    padding: 3px 9px;
    border-radius: 7px;
    background: var(--well);
    font-size: 0.8125rem;
  }
</style>
