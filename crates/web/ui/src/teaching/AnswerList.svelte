<!-- How many chose each move. A teacher also sees who, and plays one by pressing it. -->
<script lang="ts">
  import type { AnswerCount, Follower } from '../api/types';
  import { moveName } from './position';
  import { words } from './words';

  interface Props {
    counts: AnswerCount[];
    pupils?: Follower[];
    own?: string | null;
    onplay?(move: string): void;
  }

  let { counts, pupils = [], own = null, onplay }: Props = $props();

  const w = $derived(words());
  const all = $derived(counts.reduce((sum, it) => sum + it.pupils, 0));
</script>

{#snippet row(count: AnswerCount)}
  {const names = $derived(pupils.filter((it) => it.answer === count.move).map((it) => it.name))}
  <span class="bar" style:width="{(100 * count.pupils) / all}%"></span>
  <b>{moveName(count)}</b>
  <span class="who grow">{count.move === own ? w.yours : w.names(names)}</span>
  <b>{w.pupils(count.pupils)}</b>
{/snippet}

{#if counts.length === 0}
  <p>{w.noAnswers}</p>
{:else}
  <ul aria-label={w.answers}>
    {#each counts as count (count.move)}
      <li>
        {#if onplay}
          <button class="row card" onclick={() => onplay(count.move)}>{@render row(count)}</button>
        {:else}
          <div class="row card">{@render row(count)}</div>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.25em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .row {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    padding: 0.25em 0.6em;
    overflow: hidden;
    border-radius: var(--radius-small);
    text-align: left;
  }

  button {
    min-height: 42px;
  }

  .row > * {
    position: relative;
  }

  .row > .bar {
    position: absolute;
    inset: 0 auto 0 0;
    background: rgb(140 80 180 / 20%);
  }

  b {
    white-space: nowrap;
  }

  .who {
    overflow-wrap: anywhere;
    font-size: max(0.75em, 0.8125rem);
    line-height: 1.25;
  }
</style>
