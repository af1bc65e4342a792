<!-- Deletes a tournament, for those who may. -->
<script lang="ts">
  import { club } from '../../api/club.svelte';
  import { post } from '../../api/http';
  import type { Tournament } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import { router } from '../../shell/router.svelte';
  import { LIST_PATH } from '../paths';
  import { words } from './words';

  let { tournament }: { tournament: Tournament } = $props();
  let asking = $state(false);
  const { id, name, you, rounds } = $derived(tournament);

  async function send() {
    await post('/api/v1/tournaments/{id}/delete', { id });
    router.go(LIST_PATH, { replace: true });
  }
</script>

{#if club.user?.admin || (you.organiser && rounds.length === 0)}
  <button class="button danger" onclick={() => (asking = true)}>{words().delete}</button>
{/if}
{#if asking}
  <Dialog title={words().delete} narrow onclose={() => (asking = false)}>
    <Form action={words().delete} main onsend={send}><p>{words().deleteText(name)}</p></Form>
  </Dialog>
{/if}
