<!-- The club's name, announcement and switches, and the way to stop it. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import type { Settings } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import Switch from '../kit/Switch.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words as shellWords } from '../shell/words';
  import Columns from './Columns.svelte';
  import { words } from './words';

  const SWITCHES = [
    'open_to_guests',
    'open_to_members',
    'hall_chat',
    'private_messages',
    'members_organise',
  ] as const;

  let { onstop }: { onstop(): void } = $props();
  let name = $state(club.settings?.name ?? '');
  let announcement = $state(club.settings?.announcement ?? '');
  /** Switches that have been flipped, until the club has answered. */
  let flipped = $state<Partial<Settings>>({});
  let trouble = $state.raw<unknown>(null);
  let stopping = $state(false);
  let saving: Promise<unknown> = Promise.resolve();
  const w = $derived(words().settings);
  const isAnnounced = $derived(announcement !== '' && announcement === club.settings?.announcement);

  /** The club takes all its settings at once, so each change waits for the last and starts from it. */
  function save(change: Partial<Settings>): Promise<unknown> {
    const send = async () => {
      await post('/app/admin/settings', { body: { ...(await club.identify()).club, ...change } });
      await club.identify();
    };
    return (saving = saving.then(send, send));
  }

  async function flip(key: (typeof SWITCHES)[number], on: boolean) {
    [flipped[key], trouble] = [on, null];
    await save({ [key]: on }).catch((error) => (trouble = error));
    if (flipped[key] === on) flipped[key] = undefined;
  }

  async function announce() {
    await save({ announcement: isAnnounced ? '' : announcement });
    announcement = club.settings?.announcement ?? '';
  }
</script>

<Columns>
  <Panel title={w.announcement} help={w.announcementHelp}>
    <Form action={isAnnounced ? w.withdraw : w.announce} onsend={announce}>
      <Field label={w.text} maxlength={500} autocomplete="off" required bind:value={announcement} />
    </Form>
  </Panel>
  <Panel title={w.naming} help={w.namingHelp}>
    <Form action={w.save} done={w.saved} onsend={() => save({ name })}>
      <Field
        label={w.name}
        placeholder={shellWords().club}
        maxlength={40}
        autocomplete="off"
        bind:value={name}
      />
    </Form>
  </Panel>
  <Panel title={w.allowed}>
    {#each SWITCHES as key (key)}
      <Switch
        {...w.switches[key]}
        bind:checked={() => flipped[key] ?? club.settings?.[key] ?? false, (on) => flip(key, on)}
      />
    {/each}
    <Trouble {trouble} />
  </Panel>
  <Panel title={w.backups} help={w.backupsHelp}>
    <code class="command">qishe backup club.qishe</code>
    <code class="command">qishe restore club.qishe</code>
  </Panel>
  <Panel title={w.closing} help={w.stopHelp}>
    <div><button class="button danger" onclick={() => (stopping = true)}>{w.stop}</button></div>
  </Panel>
</Columns>

{#if stopping}
  <Dialog title={w.stopTitle} narrow onclose={() => (stopping = false)}>
    <Form action={w.stop} main onsend={() => post('/app/admin/stop', {}).then(onstop)}>
      <p>{w.stopText}</p>
    </Form>
  </Dialog>
{/if}
