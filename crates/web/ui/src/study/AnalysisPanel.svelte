<!-- How the position on the board stands, and its best lines. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { gameWords } from '../games/words';
  import { preferences } from '../settings/preferences.svelte';
  import AnalysisOptions from './AnalysisOptions.svelte';
  import { lineText } from './notation';
  import Refused from './Refused.svelte';
  import { standing, worthText } from './score-text';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  let { tools }: { tools: Tools } = $props();

  const w = $derived(words());
  const { viewer, analysis, analysing, analysed: turn } = $derived(tools);
  const { game } = $derived(viewer.record);
  const lines = $derived(analysis?.lines.slice(0, tools.lineCount) ?? []);
  const [best] = $derived(lines);
  const engines = $derived((club.me?.engines ?? []).filter((card) => card.game === game));
  const isRunning = $derived(analysing.state === 'running');
  const isExact = $derived(best?.worth?.kind === 'discs' || best?.worth?.kind === 'exact');
  const reach = $derived(isExact ? w.exact : analysis?.depth ? w.depth(analysis.depth) : '');
</script>

<section aria-busy={isRunning}>
  <div class="head">
    <p class="standing grow one-line">
      {#if tools.showsThreat}{w.ifPassed}{/if}{#if best}{standing(
          game,
          turn,
          best,
        )}{:else if isRunning}{w.thinking}{/if}
    </p>
    {#if isRunning}<span class="pulse" aria-hidden="true"></span>{/if}
    <span class="quiet">{reach}</span>
    {#if engines.length > 0}
      <select aria-label={w.engine} bind:value={tools.engine}>
        <option value={null}>{w.ownEngine}</option>
        {#each engines as { name } (name)}<option value={name}>{name}</option>{/each}
      </select>
    {/if}
  </div>
  {#if analysing.trouble}
    <Refused trouble={analysing.trouble} onretry={() => analysing.tries++} />
  {:else if analysis && !best}
    <p class="quiet">{tools.showsThreat ? w.inCheck : w.over}</p>
  {:else if best}
    <ol aria-label={w.lines(gameWords().colours[turn])}>
      {#each lines as { worth, chances, steps }, rank (rank)}
        <li>
          <button disabled={tools.showsThreat} onclick={() => viewer.look(steps[0]?.move ?? '')}>
            <span class={['worth', { best: rank === 0, behind: (chances ?? 50) < 50 }]}>
              {worthText(game, worth)}
            </span>
            <span class="moves">
              <b>{lineText(steps.slice(0, 1))}</b>
              {lineText(steps.slice(1))}
            </span>
          </button>
        </li>
      {/each}
    </ol>
  {/if}
  {#if best || tools.showsThreat || isRunning || (analysing.trouble && preferences.analysesOnDevice)}<AnalysisOptions
      {tools}
    />{/if}
</section>

<style>
  section {
    padding: 0 10px 4px;
  }

  .head {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 32px;
    white-space: nowrap;
  }

  .standing {
    font-size: 0.9375rem;
    font-weight: 600;
  }

  .pulse {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--good);
    animation: pulse 0.7s ease-in-out infinite alternate;
  }

  select {
    max-width: 6.5rem;
    height: 26px;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    background: var(--card);
    color: inherit;
    font: inherit;
    font-size: 0.875rem;
  }

  ol {
    margin: 0 -4px;
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    padding: 3px 4px;
    border-radius: 7px;
    font-size: 0.875rem;
    text-align: left;
    outline-offset: -2px;
  }

  /* The lines of a threat cannot be played, and are there to be read all the same. */
  button:disabled {
    opacity: 1;
  }

  button:enabled:hover {
    background: var(--well);
  }

  .worth {
    flex: none;
    min-width: 3.4rem;
    padding: 0 4px;
    border-radius: 6px;
    background: var(--well);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: center;
  }

  .best {
    background: var(--good);
    color: var(--card);
  }

  .best.behind {
    background: var(--ink);
  }

  .moves {
    display: -webkit-box;
    overflow: hidden;
    color: var(--quiet);
    word-break: keep-all;
    word-spacing: 0.2em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }

  @keyframes pulse {
    to {
      opacity: 0.25;
    }
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px),
    (min-height: 780px) {
    .head {
      height: 44px;
    }

    button {
      min-height: 3.4rem;
      padding: 6px 4px;
    }

    .moves {
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>
