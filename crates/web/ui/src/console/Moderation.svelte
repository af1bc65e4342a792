<!-- What an admin can do about one person. -->
<script lang="ts">
  import { get, post } from '../api/http';
  import type { PersonDetails, Measure } from '../api/types';
  import { personName } from '../games/naming';
  import CopyField from '../kit/CopyField.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import AccountChange from './AccountChange.svelte';
  import Demote from './Demote.svelte';
  import { words } from './words';

  interface Props {
    person: PersonDetails;
    onchange(): void;
    onclose(): void;
  }

  const MUTES = [10, 60, null];
  const CHANGES = ['name', 'class', 'appoint', 'dismiss', 'delete'] as const;

  let { person, onchange, onclose }: Props = $props();
  let change = $state<(typeof CHANGES)[number] | null>(null);
  let asking = $state<'kick' | 'ban' | 'reset' | null>(null);
  /** How many games they are in the middle of, as of when we last asked. */
  let games = $state(0);
  let password = $state<string | null>(null);
  let trouble = $state.raw<unknown>(null);
  const applies = $derived({
    name: true,
    class: !person.teacher,
    appoint: !person.teacher && person.member && !person.bot && person.classes.length === 0,
    dismiss: person.teacher,
    delete: true,
  });
  const w = $derived(words().measures);

  async function take(measure: Measure) {
    await post('/app/admin/people/{id}/measure', { id: person.id, body: measure });
    changed();
  }

  function changed() {
    onchange();
    onclose();
  }

  /** Finds out first what the measure would interrupt. A kick that interrupts nothing is just done. */
  async function ask(about: 'kick' | 'ban' | 'reset') {
    ({ games } = await get('/app/admin/people/{id}/games', { id: person.id }));
    if (about === 'kick' && games === 0) await take({ type: 'kick' });
    else asking = about;
  }

  const warn = (about: 'kick' | 'ban' | 'reset') => ask(about).catch((error) => (trouble = error));

  async function reset() {
    ({ password } = await post('/app/admin/people/{id}/password', { id: person.id }));
    onchange();
  }
</script>

{#snippet button(label: string, measure: Measure)}
  <button class="button" onclick={() => take(measure).catch((error) => (trouble = error))}>
    {label}
  </button>
{/snippet}

{#key password ?? asking ?? change}
  <Dialog title={personName(person.name)} narrow {onclose}>
    {#if password}
      <p>{w.passwordOnce}</p>
      <CopyField label={w.newPassword} value={password} />
    {:else if change}
      <AccountChange {person} {change} ondone={changed} />
    {:else if asking === 'reset'}
      <Form action={w.reset} main onsend={reset}>
        <p>{w.resetText}</p>
        {#if games}<p>{w.pauses(games)}</p>{/if}
      </Form>
    {:else if asking === 'kick'}
      <Form action={w.kick} main onsend={() => take({ type: 'kick' })}>
        <p>{w.pauses(games)}</p>
      </Form>
    {:else if asking === 'ban'}
      <Form action={w.ban} main onsend={() => take({ type: 'ban' })}>
        <p>{w.banText}</p>
        {#if games}<p>{w.voids(games)}</p>{/if}
      </Form>
    {:else}
      <h3>{w.chat}</h3>
      <div class="buttons">
        {#if person.muted}
          {@render button(w.unmute, { type: 'unmute' })}
        {:else}
          {#each MUTES as minutes (minutes)}
            {@render button(w.mute(minutes), { type: 'mute', minutes })}
          {/each}
        {/if}
      </div>
      <h3>{w.entry}</h3>
      <div class="buttons">
        {#if person.kicked || person.banned}
          {@render button(w.readmit, { type: 'readmit' })}
        {:else}
          <button class="button" onclick={() => warn('kick')}>{w.kick}</button>
        {/if}
        {#if !person.banned}
          <button class="button danger" onclick={() => warn('ban')}>{w.ban}</button>
        {/if}
      </div>
      <h3>{w.account}</h3>
      <div class="buttons">
        {#if person.member}
          <button class="button" onclick={() => warn('reset')}>{w.reset}</button>
        {/if}
        <a class="button" href="/admin/journal?search={encodeURIComponent(person.name)}">
          {words().tabs.journal}
        </a>
        {#each CHANGES.filter((it) => applies[it]) as it (it)}
          <button class={['button', { danger: it === 'delete' }]} onclick={() => (change = it)}>
            {words().changes[it]}
          </button>
        {/each}
      </div>
      {#if person.admin}<Demote {person} ondone={changed} />{/if}
      <Trouble {trouble} />
    {/if}
  </Dialog>
{/key}

<style>
  h3 {
    margin-bottom: -10px;
    color: var(--quiet);
    font-size: 0.875rem;
  }

  .button {
    flex: 1 0 40%;
  }
</style>
