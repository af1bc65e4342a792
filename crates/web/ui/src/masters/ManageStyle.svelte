<!-- Renames, shares, downloads or deletes a style that the club keeps. -->
<script lang="ts">
  import { changeStyle, deleteStyle, styleFilePath } from '../api/styles';
  import type { StyleCard, StyleKeeping } from '../api/types';
  import Confirm from '../kit/Confirm.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Switch from '../kit/Switch.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words } from './words';

  interface Props {
    style: StyleCard;
    keeping: StyleKeeping;
    onchange(): Promise<void>;
  }

  let { style, keeping, onchange }: Props = $props();
  let name = $derived(style.name);
  let shared = $derived(keeping.shared);
  let isAsking = $state(false);
  let trouble = $state.raw<unknown>(null);
  const w = $derived(words());

  async function attempt(change: Promise<unknown>) {
    trouble = null;
    await change.catch((error) => (trouble = error));
    await onchange();
    if (trouble) shared = keeping.shared;
  }

  function share(wanted: boolean) {
    shared = wanted;
    void attempt(changeStyle(style.id, { shared }));
  }
</script>

{#if keeping.yours}
  <Form
    action={w.rename}
    done={w.renamed}
    onsend={() => changeStyle(style.id, { name }).then(onchange)}
  >
    <Field label={w.name} autocomplete="off" required bind:value={name} />
  </Form>
  <Switch label={w.share} hint={w.shareHint} bind:checked={() => shared, share} />
{/if}
{#if keeping.can_download || keeping.can_delete}
  <div class="buttons">
    {#if keeping.can_download}
      <a class="button" href={styleFilePath(style.id)} download>{w.download}</a>
    {/if}
    {#if keeping.can_delete}
      <button class="button danger" onclick={() => (isAsking = true)}>{w.remove.yes}</button>
    {/if}
  </div>
{/if}
{#if keeping.can_download}
  <p class="quiet">{keeping.with_games ? w.fileWithGames : w.fileWithoutGames}</p>
{/if}
<Trouble {trouble} />
{#if isAsking}
  <Confirm
    question={w.remove}
    onyes={() => attempt(deleteStyle(style.id))}
    onclose={() => (isAsking = false)}
  />
{/if}
