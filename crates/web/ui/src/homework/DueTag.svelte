<!-- When homework is due. Once it is finished, that is no cause for alarm. -->
<script lang="ts">
  import { day } from '../i18n/dates';
  import { dayOf } from './due';
  import { words } from './words';

  let { at, isFinished }: { at: number | null; isFinished: boolean } = $props();

  const now = Date.now();
</script>

{#if at !== null}
  {#if !isFinished && at < now}
    <span class="tag alarm">{words().overdue(day(at))}</span>
  {:else if !isFinished && dayOf(at) === dayOf(now)}
    <span class="tag alarm">{words().dueToday}</span>
  {:else}
    <span class="tag">{words().due(day(at))}</span>
  {/if}
{/if}
