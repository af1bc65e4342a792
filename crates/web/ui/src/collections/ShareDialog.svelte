<!-- A shared collection's link. Its owner starts and stops the sharing, and the admin may stop it. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import Switch from '../kit/Switch.svelte';
  import { router } from '../shell/router.svelte';
  import TableLink from '../table/TableLink.svelte';
  import type { Editing } from './editing';
  import { collectionPath, COLLECTIONS_PATH } from './paths';
  import { changeCollection } from './requests';
  import { words } from './words';

  let { contents, onchanged, onclose }: Editing = $props();

  let withRecords = $state(true);
  const w = $derived(words());
  const { id, shared, yours } = $derived(contents);

  async function toggle() {
    await changeCollection(id, { type: 'share', shared: !shared, with_records: withRecords });
    if (yours) await onchanged();
    else router.go(COLLECTIONS_PATH, { replace: true });
  }
</script>

<Dialog title={w.shareTitle} narrow {onclose}>
  <p aria-live="polite">{shared ? w.sharing.on : w.sharing.off}</p>
  {#if shared}<TableLink help={w.linkHelp} label={w.link} address={collectionPath(id)} />{/if}
  {#if yours || club.user?.admin}
    <Form action={shared ? w.unshare : w.share} main={!shared} onsend={toggle}>
      <Switch
        label={!yours ? w.unlistTheirs : shared ? w.unlistToo : w.listToo}
        bind:checked={withRecords}
      />
    </Form>
  {/if}
</Dialog>
