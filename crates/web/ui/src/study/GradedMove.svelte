<!-- A move with its grade and the reasons for it, as running text. -->
<script lang="ts">
  import type { MoveReview } from '../api/types';
  import GradeSign from './GradeSign.svelte';
  import { stepText } from './notation';
  import { gradeName, markFor, reasonsText } from './reasons';

  let { review }: { review: MoveReview } = $props();
</script>

<GradeSign grade={markFor(review)} />
<b>{stepText(review.played)} · {gradeName(review)}</b>
{reasonsText(review)}

<style>
  b {
    margin-right: 4px;
    font-weight: 600;
  }
</style>
