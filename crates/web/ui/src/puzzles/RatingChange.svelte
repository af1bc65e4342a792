<!-- Someone's puzzle rating, with what the last puzzle did to it. -->
<script lang="ts">
  import type { SolverRating } from '../api/types';
  import { withSign } from '../study/notation';
  import { words } from './words';

  let { rating, change = null }: { rating: SolverRating; change?: number | null } = $props();
</script>

<span title={words().rating}>
  <span class="unseen">{words().rating}</span>
  {rating.rating}{rating.provisional ? '?' : ''}
  {#if change !== null}<b class={{ up: change > 0 }}>{withSign(change)}</b>{/if}
</span>

<style>
  b {
    color: var(--accent);
    font-size: 0.875rem;
  }

  .up {
    color: var(--good);
  }
</style>
