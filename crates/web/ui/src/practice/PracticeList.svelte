<!-- For each imitation in a game: the moves that its player really made, and where that ended. -->
<script lang="ts">
  import { styleName } from '../games/naming';
  import Awaited from '../kit/Awaited.svelte';
  import { notation } from '../settings/preferences.svelte';
  import MarkSign from '../table/MarkSign.svelte';
  import { scoreSheet, type Line } from '../table/score-sheet';
  import type { Comparison } from './comparison.svelte';
  import { words } from './words';

  interface Props {
    comparison: Comparison;
    line: Line;
    onshow(ply: number): void;
  }

  let { comparison, line, onshow }: Props = $props();
  const w = $derived(words());
  const entries = $derived(scoreSheet(line, notation()));
  /** The second move of a pair has no number of its own. */
  const numberOf = (ply: number) => entries[ply - 1]?.number ?? entries[ply - 2]?.number;
</script>

<Awaited answer={comparison.answer}>
  {#snippet children(imitations)}
    {#each imitations as practice (practice.side)}
      {const { source, style, followed } = $derived(practice)}
      <section aria-label="{w.title} · {styleName(style)}">
        {#if source !== 'gone'}<p>{w.summary(styleName(style), followed.length)}</p>{/if}
        {#if w.sources[source]}<p class="quiet">{w.sources[source]}</p>{/if}
        {#each comparison.marksFor(practice) as mark (mark.ply)}
          <button onclick={() => onshow(mark.ply)}>
            <span class="move">
              <span class="quiet">{numberOf(mark.ply)}</span>
              {entries[mark.ply - 1]?.text}
              <MarkSign {mark} />
            </span>
            <span class="lines quiet">
              {#each mark.lines as text (text)}<span>{text}</span>{/each}
            </span>
          </button>
        {/each}
      </section>
    {/each}
  {/snippet}
</Awaited>

<style>
  section {
    text-align: left;
    line-height: 1.4;
  }

  p {
    margin-bottom: 6px;
    overflow-wrap: anywhere;
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 8px;
    width: 100%;
    padding: 6px 2px;
    border-top: 1px solid var(--line);
    text-align: left;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--well);
  }

  .lines {
    display: grid;
    flex: 1 1 15rem;
  }

  .move {
    min-width: 7.25em;
    white-space: nowrap;
  }
</style>
