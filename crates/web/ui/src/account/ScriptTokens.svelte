<!-- The tokens that one has made for scripts. A new one is shown once. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { get, post } from '../api/http';
  import { day } from '../i18n/dates';
  import Awaited from '../kit/Awaited.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import { words } from './words';

  const tokens = new Fetched(() => get('/app/me/tokens'));
  let label = $state('');
  let fresh = $state('');
  const w = $derived(words().tokens);

  void tokens.refresh();

  async function make() {
    fresh = (await post('/app/me/tokens', { body: { text: label } })).token;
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
              <span class="grow one-line">{token.label}</span>
              <span class="quiet">{day(token.at)}</span>
              <Form action={w.revoke} onsend={() => revoke(token.id)} />
            </li>
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Awaited>
  <Form action={w.make} onsend={make}>
    <Field label={w.label} maxlength={40} autocomplete="off" required bind:value={label} />
  </Form>
</Panel>

{#if fresh}
  <Dialog title={w.fresh} onclose={() => (fresh = '')}>
    <p>{w.shownOnce}</p>
    <CopyField label={w.token} value={fresh} />
    <code class="quiet">Authorization: Bearer …</code>
  </Dialog>
{/if}
