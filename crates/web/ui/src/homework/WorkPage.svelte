<!-- Where a pupil does a piece of homework: one of its tasks, or else the list of them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get } from '../api/http';
  import { live } from '../api/live.svelte';
  import Admitted from './Admitted.svelte';
  import OpenTask from './doing/OpenTask.svelte';
  import TaskList from './doing/TaskList.svelte';

  let { id, number }: { id: string; number?: string } = $props();

  const answer = live('homework', () => get('/app/homework/{id}', { id }));
  const place = $derived(Number(number) - 1);

  onMount(() => void answer.refresh());
</script>

<Admitted {answer} quiet>
  {#snippet children(sheet)}
    {#if sheet.tasks[place]}
      <OpenTask {sheet} {place} onsheet={(fresh) => (answer.value = fresh)} />
    {:else}
      <TaskList {sheet} />
    {/if}
  {/snippet}
</Admitted>
