<!-- A list of an import's problems or warnings, each with where it arose. -->
<script lang="ts">
  import type { RecordProblem } from '../../api/types';
  import { causeText, placeText } from './causes';
  import ReportList from './ReportList.svelte';

  let { title, problems, count }: { title: string; problems: RecordProblem[]; count: number } =
    $props();
</script>

<ReportList {title} items={problems} {count}>
  {#snippet children(problem)}
    <p class="quiet">{placeText(problem)}</p>
    <p>
      {#if problem.text}<code>{problem.text}</code>{/if}
      {causeText(problem.cause)}
    </p>
  {/snippet}
</ReportList>

<style>
  code {
    padding: 1px 6px;
    border-radius: 5px;
    background: var(--well);
    font: inherit;
  }
</style>
