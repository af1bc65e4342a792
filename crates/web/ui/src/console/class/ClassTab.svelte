<!-- For a teacher: classes from rosters, their login cards, and the way to the projector. -->
<script lang="ts">
  import { club } from '../../api/club.svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import Awaited from '../../kit/Awaited.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import Panel from '../../kit/Panel.svelte';
  import RosterInput from '../../roster/RosterInput.svelte';
  import Columns from '../Columns.svelte';
  import JoinCode from '../JoinCode.svelte';
  import ClassChoice from './ClassChoice.svelte';
  import ClassPanel from './ClassPanel.svelte';
  import { enrolmentOf } from './enrolment.svelte';
  import LoginCards from './LoginCards.svelte';
  import { LONGEST_CLASS_NAME } from './naming';
  import { words } from './words';

  const enrolment = enrolmentOf(club.user?.id);
  const classes = new Fetched(() => get('/app/admin/classes'));
  const found = $derived(enrolment.roster.names);
  const joined = $derived(classes.value?.find((it) => it.id === enrolment.classId));
  // Sending the name of a pupil who is in the class would spoil a card that has been printed.
  const names = $derived(
    found.filter(
      (name) =>
        enrolment.unanswered.includes(name) || !joined?.pupils.some((it) => it.name === name),
    ),
  );
  const w = $derived(words());

  $effect(() => {
    if (!enrolment.progress) void classes.refresh();
  });
</script>

<Columns>
  <Panel title={w.accounts} help={w.accountsHelp}>
    {#if classes.value?.length}
      <ClassChoice
        classes={classes.value}
        none={w.newClass}
        disabled={enrolment.progress !== null}
        bind:value={enrolment.classId}
      />
    {/if}
    {#if !joined}
      <Field
        label={w.className}
        maxlength={LONGEST_CLASS_NAME}
        autocomplete="off"
        bind:value={enrolment.className}
      />
    {/if}
    <RosterInput roster={enrolment.roster} disabled={enrolment.progress !== null} />
    {#if names.length < found.length}
      <p class="quiet">{w.already(found.length - names.length)}</p>
    {/if}
    {#if names.length > 0}
      <Form action={w.make(names.length)} main onsend={() => enrolment.enrol(names)}>
        {#if enrolment.progress}
          {const { done, total } = $derived(enrolment.progress)}
          <label class="quiet">
            {w.progress(done, total)}<progress value={done} max={total}></progress>
          </label>
        {/if}
      </Form>
    {/if}
  </Panel>
  <Panel title={w.projector} help={w.projectorHelp}>
    <div class="join"><JoinCode /></div>
    <a class="button" href="/admin/projector">{w.openProjector}</a>
  </Panel>
</Columns>
{#if enrolment.cards.length > 0}
  <LoginCards cards={enrolment.cards} onclear={() => (enrolment.cards = [])} />
{/if}
<Awaited answer={classes}>
  {#snippet children(all)}
    {#if all.length > 0}
      <Columns>
        {#each all as group (group.id)}
          <ClassPanel
            {group}
            onrenew={(names) => enrolment.renew(group.id, names)}
            onchange={() => classes.refresh()}
          />
        {/each}
      </Columns>
    {/if}
  {/snippet}
</Awaited>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .join {
    --code-size: 150px;
  }
</style>
