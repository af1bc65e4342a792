<!-- What a guess earned. It gives none of the engine's lines, which would tell of the moves to come. -->
<script lang="ts">
  import type { MoveReview } from '../api/types';
  import GradedMove from '../study/GradedMove.svelte';
  import { stepText } from '../study/notation';
  import type { Verdict } from './sitting.svelte';
  import { words } from './words';

  let { verdict }: { verdict: Verdict } = $props();

  const w = $derived(words());
  const { same, points, guessed, played } = $derived(verdict);
  const [best] = $derived(played.best);
</script>

{#snippet judged(whose: string, review: MoveReview)}
  <p>
    <span class="quiet">{whose}</span>
    <GradedMove {review} />
  </p>
{/snippet}

<p class={{ full: same }}><b>{same ? w.same : w.other} {w.earned(points)}</b></p>
{#if guessed.played.move !== played.played.move}{@render judged(w.yours, guessed)}{/if}
{@render judged(w.masters, played)}
{#if best && guessed.grade !== 'good' && played.grade !== 'good'}
  <p><span class="quiet">{w.engines}</span> <b>{stepText(best)}</b></p>
{/if}

<style>
  b {
    font-weight: 600;
  }

  .full {
    color: var(--good);
  }
</style>
