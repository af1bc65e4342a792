<!-- A knockout's matches, from the first round to its winner. -->
<script lang="ts">
  import type { Field } from '../field';
  import { roundName } from '../naming';
  import Scroller from '../Scroller.svelte';
  import { words as shared } from '../words';
  import { bracketOf, thirdPlaceOf, type Match } from './matches';
  import { words } from './words';

  let { field }: { field: Field } = $props();
  const { tournament } = $derived(field);
  const columns = $derived(bracketOf(tournament));
  const third = $derived(thirdPlaceOf(tournament));
  const winner = $derived(tournament.bracket?.[columns.length]?.[0]);
</script>

{#snippet match(slots: Match)}
  <div class="match">
    {#each slots as { player, score, isThrough }, index (index)}
      <p class={{ through: isThrough, own: player && player === field.own?.number }}>
        <span class="quiet seed">{player || ''}</span>
        <span class={['grow one-line', { quiet: !player }]}>
          {player === 0 ? shared().byes.allocated : field.name(player)}
        </span>
        {score}
      </p>
    {/each}
  </div>
{/snippet}

<Scroller label={shared().tabs.bracket}>
  <div class="bracket">
    {#each columns as matches, column (column)}
      <section>
        <h2>{roundName(tournament, column + 1)}</h2>
        <ol>
          {#each matches as slots, index (index)}<li class={{ joined: matches.length > 1 }}>
              {@render match(slots)}
            </li>{/each}
        </ol>
      </section>
    {/each}
  </div>
</Scroller>
{#if winner}<p class="winner">{words().winner} <b>{field.name(winner)}</b></p>{/if}
{#if third}<section class="third">
    <h2>{words().thirdPlace}</h2>
    {@render match(third)}
  </section>{/if}

<style>
  .bracket {
    display: flex;
    width: max-content;
    padding: 12px 0 12px 14px;
  }

  section {
    display: flex;
    flex-direction: column;
    width: 13.5rem;
  }

  h2 {
    margin-bottom: 6px;
    color: var(--quiet);
    font-size: 0.875rem;
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
    margin: 0;
    padding: 0;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    padding: 5px 24px 5px 0;
  }

  /* Two neighbours' lines meet, and run on to the next round. */
  .joined::after,
  section + section li::before {
    position: absolute;
    top: 50%;
    width: 12px;
    border: solid var(--line-strong);
    content: '';
  }

  .joined::after {
    right: 12px;
    height: 50%;
    border-width: 1px 1px 0 0;
  }

  .joined:nth-child(even)::after {
    top: 0;
    border-width: 0 1px 1px 0;
  }

  section + section li::before {
    left: -12px;
    border-width: 1px 0 0;
  }

  .match {
    width: 12rem;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--card);
  }

  .match p {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 30px;
    padding: 0 8px;
  }

  .match p + p {
    border-top: 1px solid var(--line);
  }

  .seed {
    min-width: 1.3em;
    font-size: 0.75rem;
  }

  .through {
    font-weight: 600;
  }

  .own {
    background: var(--accent-wash);
  }

  .winner b {
    color: var(--accent);
    font-size: 1.2rem;
  }
</style>
