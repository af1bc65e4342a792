<!-- The page on which homework is set: fetches its class. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get, Refusal } from '../api/http';
  import { live } from '../api/live.svelte';
  import Admitted from './Admitted.svelte';
  import Composer from './setting/Composer.svelte';

  let { id }: { id: string } = $props();

  const answer = live('classes', async () => {
    const view = await get('/app/classes/{id}', { id });
    // The club would say the same, but only once the whole form had been filled in.
    if (view.card.archived) throw new Refusal('class_archived');
    if (['pupil', 'applicant'].includes(view.card.you)) throw new Refusal('teachers_only');
    return view;
  });

  onMount(() => void answer.refresh());
</script>

<Admitted {answer}>{#snippet children(view)}<Composer {view} />{/snippet}</Admitted>
