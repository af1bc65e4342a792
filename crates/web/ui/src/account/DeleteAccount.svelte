<!-- A button that deletes one's account, after a warning and, for a member, the password. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { Account } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { router } from '../shell/router.svelte';
  import { forgetPlayer } from './recent';
  import { words } from './words';

  let { user }: { user: Account } = $props();
  let asking = $state(false);
  let password = $state('');
  const w = $derived(words().deletion);

  async function erase() {
    const { id } = user;
    await club.changeUser('/app/me/delete', {
      body: { text: password, as_only_admin: user.only_admin },
    });
    forgetPlayer(id);
    router.go('/login');
  }

  function open() {
    asking = true;
    // Other admins may have come or gone. If this fails, the club refuses what was not warned of.
    club.identify().catch(() => {});
  }

  function close() {
    [asking, password] = [false, ''];
  }
</script>

<button class="button danger" onclick={open}>{w.button}</button>

{#if asking}
  <Dialog title={w.title} narrow onclose={close}>
    <Form action={w.yes} main onsend={erase}>
      <p>{w.text}</p>
      {#if user.only_admin}<p class="trouble">{w.onlyAdmin}</p>{/if}
      {#if user.member}
        <Field
          label={words().password}
          type="password"
          autocomplete="off"
          required
          bind:value={password}
        />
      {/if}
    </Form>
  </Dialog>
{/if}
