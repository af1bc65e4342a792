<!-- The form for new homework: where tasks are chosen, beside those chosen and whom they are for. -->
<script lang="ts">
  import { post } from '../../api/http';
  import { Worded } from '../../api/refusals';
  import type { ClassView } from '../../api/types';
  import { classPath, gridPath } from '../../classes/paths';
  import { day } from '../../i18n/dates';
  import Form from '../../kit/Form.svelte';
  import Page from '../../kit/Page.svelte';
  import Panel from '../../kit/Panel.svelte';
  import UnsavedGuard from '../../record/UnsavedGuard.svelte';
  import { router } from '../../shell/router.svelte';
  import { Once } from '../../tournaments/once';
  import { dayOf, endOf } from '../due';
  import HeadingFields from '../HeadingFields.svelte';
  import Title from '../Title.svelte';
  import ChosenTasks from './ChosenTasks.svelte';
  import { Draft, MOST_TASKS } from './draft.svelte';
  import PupilChoice from './PupilChoice.svelte';
  import Shelves from './Shelves.svelte';
  import { words } from './words';

  let { view }: { view: ClassView } = $props();

  const [draft, once, now] = [new Draft(), new Once(), Date.now()];

  let title = $state(words().usualTitle(day(now)));
  let due = $state('');
  let note = $state('');
  let ticked = $state<string[] | null>(null);

  const w = $derived(words());
  const { id, name } = $derived(view.card);

  async function send() {
    const pupils = ticked?.filter((pupil) => view.pupils.some((it) => it.id === pupil));
    if (draft.count === 0) throw new Worded(w.chooseTasks);
    if (draft.count > MOST_TASKS) throw new Worded(w.tooMany(MOST_TASKS));
    if (pupils?.length === 0) throw new Worded(w.choosePupils);
    const body = { title, note, due_at: endOf(due), pupils, ...draft.tasks };
    const made = await once.send(body, (headers) =>
      post('/api/v1/classes/{id}/homework', { id, body }, headers),
    );
    router.go(gridPath(id, made.id), { replace: true });
  }
</script>

<Page width="76rem">
  <Title text={w.heading} back={classPath(id, 'homework')}>
    {#if name}<span class="quiet one-line">{name}</span>{/if}
  </Title>
  <div>
    <Panel title={w.addTasks}><Shelves {draft} /></Panel>
    <Panel title={w.chosen(draft.count)}>
      <ChosenTasks {draft} />
      <Form action={w.send} main onsend={send}>
        <HeadingFields bind:title bind:due bind:note earliest={dayOf(now)} />
        <PupilChoice pupils={view.pupils} bind:ticked />
      </Form>
    </Panel>
  </div>
</Page>

{#if draft.count > 0}<UnsavedGuard question={w.leaving} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }

  @media (min-width: 900px) {
    div {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
  }
</style>
