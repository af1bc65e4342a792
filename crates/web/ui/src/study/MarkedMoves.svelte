<!-- Every move that a review has marked. -->
<script lang="ts">
  import SideToken from '../board/SideToken.svelte';
  import { notation, preferences } from '../settings/preferences.svelte';
  import { scoreSheet } from '../table/score-sheet';
  import GradeSign from './GradeSign.svelte';
  import { stepText } from './notation';
  import { markFor, reasonsText } from './reasons';
  import type { Tools } from './tools.svelte';
  import { words } from './words';

  let { tools }: { tools: Tools } = $props();

  const sheet = $derived(scoreSheet(tools.mainLine, notation()));
  /** A pair's second move goes by the number of its first. */
  const numberOf = (at: number) => sheet[at]?.number ?? sheet[at - 1]?.number;
</script>

<ul aria-label={words().marked}>
  {#each tools.reviewed as review, index (tools.unreviewed + index)}
    {const { side, played } = $derived(review)}
    {const grade = $derived(markFor(review))}
    {#if grade !== 'good'}
      <li>
        <button onclick={() => tools.showMainLine(tools.unreviewed + index + 1)}>
          <small class="quiet">{numberOf(tools.unreviewed + index)}</small>
          <SideToken game={tools.viewer.record.game} colour={side} look={preferences.look} />
          <span>{stepText(played)}</span>
          <GradeSign {grade} />
          <span class="quiet grow one-line">{reasonsText(review)}</span>
        </button>
      </li>
    {/if}
  {/each}
</ul>

<style>
  ul {
    --token-size: 18px;

    margin: 0;
    padding: 4px 0 0;
    border-top: 1px solid var(--line);
    list-style: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    height: 28px;
    border-radius: 7px;
    text-align: left;
    white-space: nowrap;
    outline-offset: -2px;
  }

  small {
    flex: none;
    min-width: 1.1rem;
    font-size: 0.75rem;
    text-align: right;
  }

  button:hover {
    background: var(--well);
  }
</style>
