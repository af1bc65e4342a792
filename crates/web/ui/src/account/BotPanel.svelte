<!-- Says that this is a bot's account, or offers to make it one, which is for good. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { post } from '../api/http';
  import type { Person } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import { words } from './words';

  let { user }: { user: Person } = $props();
  let asking = $state(false);
  const w = $derived(words().bot);

  async function becomeBot() {
    await post('/api/v1/me/bot', {});
    await club.identify();
    asking = false;
  }
</script>

<Panel title={w.title} help={user.bot ? w.isOne : w.help}>
  {#if !user.bot}
    <div class="buttons">
      <button class="button" aria-haspopup="dialog" onclick={() => (asking = true)}>
        {w.button}
      </button>
    </div>
  {/if}
</Panel>

{#if asking}
  <Dialog title={w.question} narrow onclose={() => (asking = false)}>
    <Form action={w.yes} main onsend={becomeBot}><p>{w.warning(user.name)}</p></Form>
  </Dialog>
{/if}
