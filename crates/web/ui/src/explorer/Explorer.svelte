<!-- The opening explorer: the moves played in the position on the board, and how they turned out. -->
<script lang="ts">
  import { post } from '../api/http';
  import type { ExplorerRequest, GameKind } from '../api/types';
  import { dossierPath } from '../dossier/address';
  import { personName } from '../games/naming';
  import { language } from '../i18n/language.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as libraryWords } from '../library/words';
  import AddLine from '../repertoire/AddLine.svelte';
  import Refused from '../study/Refused.svelte';
  import { choice, sourceOf } from './choice.svelte';
  import { Exploration, lineOf } from './exploration.svelte';
  import Games from './Games.svelte';
  import Moves from './Moves.svelte';
  import Sources from './Sources.svelte';
  import { caption, whyEmpty } from './explorer-text';
  import { words } from './words';

  interface Props {
    game: GameKind;
    rule: string;
    /** The position that `moves` start from, as text. */
    start: string;
    /** In coordinates, up to the position on the board. */
    moves: string[];
    onplay(move: string): void;
  }

  let { game, rule, start, moves, onplay }: Props = $props();

  const exploration = new Exploration((body: ExplorerRequest) => post('/app/explorer', { body }));
  const { answer, trouble, isStale } = $derived(exploration);
  const w = $derived(words());

  const line = $derived(lineOf(game, rule, start, moves));

  $effect(() => exploration.follow({ line, source: sourceOf(choice) }));
</script>

<section aria-label={w.explorer}>
  <Sources {game}>
    <p class={['opening grow', { quiet: !answer?.opening }]} aria-live="polite">
      {#if answer && !trouble}
        {answer.opening?.[language.current] ?? (moves.length > 0 ? w.unnamed : w.start)}
      {/if}
    </p>
  </Sources>
  {#if trouble}
    <Refused {trouble} onretry={() => exploration.retry()} />
  {:else if !answer}
    <Waiting />
  {:else}
    <div class="answer" aria-busy={isStale}>
      {#if answer.moves.length > 0}
        <Moves {game} moves={answer.moves} onplay={(move) => isStale || onplay(move)} />
      {:else}
        <div class="empty">
          <p>{whyEmpty(answer, game, choice)}</p>
          {#each answer.player?.others ?? [] as name (name)}
            <button class="button" onclick={() => (choice.name = name)}>{personName(name)}</button>
          {/each}
        </div>
      {/if}
      <p class="quiet caption" role="status">
        {answer.counting ? w.counting : caption(answer, game, choice)}
      </p>
    </div>
    <div class="buttons">
      <AddLine {line} />
      {#if choice.source === 'player'}
        <a class="button" href={dossierPath(game, choice.name)}>{libraryWords().dossier}</a>
      {/if}
    </div>
    {#if answer.player?.games !== 0}<Games {line} />{/if}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    max-height: 100%;
    padding: 4px 8px 8px;
    overflow-y: auto;
  }

  .opening {
    padding-left: 6px;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  .opening:not(.quiet) {
    font-weight: 600;
  }

  /* Only an answer that is slow to come dims the last one. */
  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 0.15s 0.4s;
  }

  .empty {
    gap: 8px;
    padding: 14px;
    font-size: 0.875rem;
  }

  .empty p {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }

  .empty .button {
    min-height: 34px;
    overflow-wrap: anywhere;
  }

  .buttons {
    padding: 0 6px;
  }

  .buttons > :global(.button) {
    min-height: 34px;
    margin-top: 6px;
    font-size: 0.875rem;
  }

  .caption {
    padding: 8px 6px 0;
    font-size: 0.75rem;
  }
</style>
