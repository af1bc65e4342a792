<!-- A class's pupils, the two ways to add more, and the login cards that have just been made. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClassView } from '../../api/types';
  import Columns from '../../console/Columns.svelte';
  import ProgressBar from '../../kit/ProgressBar.svelte';
  import Stack from '../Stack.svelte';
  import type { Send } from '../standing';
  import Applicants from './Applicants.svelte';
  import CodePanel from './CodePanel.svelte';
  import { enrolmentOf } from './enrolment.svelte';
  import LoginCards from './LoginCards.svelte';
  import PupilList from './PupilList.svelte';
  import RosterPanel from './RosterPanel.svelte';
  import { words } from './words';

  let { view, send }: { view: ClassView; send: Send } = $props();
  const enrolment = untrack(() => enrolmentOf(view.card.id));
  // A pupil may be renamed before their card is printed.
  const cards = $derived(
    enrolment.cards.map((card) => ({
      ...card,
      name: view.pupils.find(({ id }) => id === card.id)?.name ?? card.name,
    })),
  );
  const reveal = (element: Element) => element.scrollIntoView({ block: 'nearest' });
</script>

{#if enrolment.progress}
  {const { done, total } = $derived(enrolment.progress)}
  <div class="unprinted" {@attach reveal}>
    <ProgressBar label={words().progress(done, total)} share={done / total} />
  </div>
{/if}
<LoginCards {cards} onclear={() => (enrolment.cards = [])} />
<Columns>
  <Stack>
    {#if view.applicants.length > 0}<Applicants applicants={view.applicants} {send} />{/if}
    <PupilList {view} {enrolment} {send} />
  </Stack>
  {#if !view.card.archived}
    <Stack>
      <CodePanel code={view.code} {send} />
      <RosterPanel {enrolment} pupils={view.pupils} />
    </Stack>
  {/if}
</Columns>
