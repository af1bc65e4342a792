<!-- How well a puzzle was solved. -->
<script lang="ts">
  import type { PuzzleMark } from '../api/types';
  import { words } from './words';

  let { mark }: { mark: PuzzleMark | null } = $props();

  const count = $derived(mark ? { clean: 3, hinted: 2, missed: 1, shown: 0 }[mark] : 0);
</script>

{#if count > 0}<span role="img" aria-label={words().stars(count)}>{'★'.repeat(count)}</span>{/if}

<style>
  span {
    color: #b87400;
    font-size: 0.8rem;
    line-height: 1;
    white-space: nowrap;
  }
</style>
