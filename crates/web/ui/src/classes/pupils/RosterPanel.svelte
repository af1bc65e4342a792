<!-- Makes an account in the class for each name of a roster. -->
<script lang="ts">
  import type { PupilView } from '../../api/types';
  import Form from '../../kit/Form.svelte';
  import Panel from '../../kit/Panel.svelte';
  import Trouble from '../../kit/Trouble.svelte';
  import RosterInput from '../../roster/RosterInput.svelte';
  import type { Enrolment } from './enrolment.svelte';
  import { words } from './words';

  let { enrolment, pupils }: { enrolment: Enrolment; pupils: PupilView[] } = $props();
  const count = $derived(enrolment.newcomers(pupils).length);
  const leftOut = $derived(enrolment.roster.names.length - count);
  const w = $derived(words());
</script>

<Panel title={w.accounts} help={w.accountsHelp}>
  <RosterInput roster={enrolment.roster} disabled={enrolment.progress !== null} />
  {#if leftOut > 0}<p class="quiet">{w.already(leftOut)}</p>{/if}
  {#if enrolment.trouble}
    <div {@attach (notice) => notice.scrollIntoView({ block: 'center' })}>
      <Trouble trouble={enrolment.trouble} />
    </div>
  {/if}
  {#if count > 0 && !enrolment.progress}
    <Form action={w.make(count)} main onsend={() => enrolment.enrol(pupils)} />
  {/if}
</Panel>
