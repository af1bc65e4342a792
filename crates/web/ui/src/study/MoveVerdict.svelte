<!-- What a review says of one move: its grade, why, and the lines that show it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LineStep, MoveReview } from '../api/types';
  import GradedMove from './GradedMove.svelte';
  import { lineText } from './notation';
  import { words } from './words';

  interface Props {
    review: MoveReview;
    /** Asks to be shown a line from the position before the move, after `shown` of its steps. */
    onfollow(steps: LineStep[], shown: number): void;
    /** Follows the better line, where a phone shows it without scrolling. */
    children: Snippet;
  }

  let { review, onfollow, children }: Props = $props();

  const w = $derived(words());
  const { played, grade, best, answer } = $derived(review);
  const hasLines = $derived(review.why.length > 0);
</script>

<p role="status"><GradedMove {review} /></p>
{#if hasLines && grade !== 'good'}
  <button class="best one-line" onclick={() => onfollow(best, 1)}>
    <span class="better">{w.better}</span>
    {lineText(best)}
  </button>
{/if}
{@render children()}
{#if hasLines && answer.length > 0}
  <button class="one-line" onclick={() => onfollow([played, ...answer], 2)}>
    <span>{w.punished}</span>
    {lineText(answer)}
  </button>
{/if}

<style>
  button {
    display: block;
    width: 100%;
    padding: 2px 0;
    border-radius: 7px;
    text-align: left;
    word-spacing: 0.2em;
    outline-offset: -2px;
  }

  /* However long the reasons above it are, it stays inside the panel's edge. */
  .best {
    position: sticky;
    bottom: 0;
    background: var(--card);
  }

  button:hover {
    background: var(--well);
  }

  span {
    display: inline-block;
    min-width: 2.75rem;
    color: var(--quiet);
    font-weight: 600;
  }

  .better {
    color: var(--good);
  }
</style>
