<!-- Makes a class, and hands its roster to the class's own page, where the accounts are made. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { get, post } from '../api/http';
  import type { ClassCard } from '../api/types';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import { Roster } from '../roster/roster.svelte';
  import RosterInput from '../roster/RosterInput.svelte';
  import { router } from '../shell/router.svelte';
  import { LONGEST_CLASS_NAME } from './naming';
  import { classPath } from './paths';
  import { enrolmentOf } from './pupils/enrolment.svelte';
  import { words } from './words';

  let { current }: { current: ClassCard[] } = $props();
  const roster = new Roster();
  let name = $state('');
  const mine = $derived(current.filter((it) => it.teachers.some(({ id }) => id === club.user?.id)));
  const namesake = $derived(mine.find((it) => it.name !== '' && it.name === name.trim()));
  const w = $derived(words().making);

  async function make() {
    const from = router.path;
    const { id } = namesake ?? (await post('/api/v1/classes', { body: { name } }));
    if (roster.names.length > 0) {
      const [enrolment, view] = [enrolmentOf(id), await get('/app/classes/{id}', { id })];
      enrolment.roster.keepOnly(roster.names);
      void enrolment.enrol(view.pupils);
    }
    if (router.path === from) router.go(classPath(id));
  }
</script>

<Panel title={w.title} help={w.help}>
  <Form action={w.make(roster.names.length)} main onsend={make}>
    <Field
      label={words().className}
      hint={namesake && w.exists}
      maxlength={LONGEST_CLASS_NAME}
      autocomplete="off"
      required
      bind:value={name}
    />
    <RosterInput {roster} />
  </Form>
</Panel>
