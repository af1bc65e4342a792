<!-- The tokens that one has made for scripts. A new one is shown once. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { get, post } from '../api/http';
  import type { Scope } from '../api/types';
  import { day } from '../i18n/dates';
  import Awaited from '../kit/Awaited.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import Switch from '../kit/Switch.svelte';
  import { words } from './words';

  const SCOPES = [
    'play',
    'read',
    'import',
    'organise',
    'teach',
    'metrics',
  ] as const satisfies Scope[];

  let { admin, teacher }: { admin: boolean; teacher: boolean } = $props();
  const tokens = new Fetched(() => get('/app/me/tokens'));
  let label = $state('');
  let allowed = $state({
    play: true,
    read: false,
    import: false,
    organise: false,
    teach: false,
    metrics: false,
  });
  let fresh = $state('');
  const w = $derived(words().tokens);
  const reserved = $derived<Partial<Record<Scope, boolean>>>({
    teach: admin || teacher,
    metrics: admin,
  });
  const offered = $derived(SCOPES.filter((scope) => reserved[scope] ?? true));
  const scopes = $derived(offered.filter((scope) => allowed[scope]));

  void tokens.refresh();

  async function make() {
    if (scopes.length === 0) return;
    fresh = (await post('/app/me/tokens', { body: { text: label, scopes } })).token;
    label = '';
    await tokens.refresh();
  }

  async function revoke(id: string) {
    await post('/app/me/tokens/revoke', { body: { text: id } });
    await tokens.refresh();
  }
</script>

<Panel title={w.title} help={w.help}>
  <Awaited answer={tokens}>
    {#snippet children(made)}
      {#if made.length > 0}
        <ul class="rows">
          {#each made as token (token.id)}
            <li>
              {const limits = $derived(token.scopes?.map((scope) => w.scopes[scope].name))}
              <div class="grow">
                <p class="one-line">{token.label}</p>
                <p class="quiet">{[...(limits ?? [w.unlimited]), day(token.at)].join(' · ')}</p>
              </div>
              <Form action={w.revoke} onsend={() => revoke(token.id)} />
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Awaited>
  <Form action={w.make} onsend={make}>
    <Field label={w.label} maxlength={40} autocomplete="off" required bind:value={label} />
    {#each offered as scope (scope)}
      <Switch
        label={w.scopes[scope].name}
        hint={w.scopes[scope].hint}
        bind:checked={allowed[scope]}
      />
    {/each}
    {#if scopes.length === 0}<p class="trouble" role="alert">{w.chooseScope}</p>{/if}
  </Form>
</Panel>

{#if fresh}
  <Dialog title={w.fresh} onclose={() => (fresh = '')}>
    <p>{w.shownOnce}</p>
    <CopyField label={w.token} value={fresh} />
    <code class="quiet">Authorization: Bearer …</code>
  </Dialog>
{/if}
