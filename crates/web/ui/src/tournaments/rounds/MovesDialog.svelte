<!-- Attaches the moves of a game on a real board, from pasted text or a record file. -->
<script lang="ts">
  import { post } from '../../api/http';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import type { Followed } from '../followed.svelte';
  import { withCause } from '../refusals';
  import { importOne } from './record-file';
  import type { GameAt } from './results';
  import { words } from './words';

  let { followed, at, onclose }: { followed: Followed; at: GameAt; onclose(): void } = $props();
  let text = $state('');
  let file = $state.raw<File>();
  let picker: HTMLInputElement;
  const w = $derived(words());

  function pick() {
    [file, text] = [picker.files?.[0], ''];
    picker.value = '';
  }

  async function send() {
    const body = { ...at, ...(file ? { record: await importOne(file) } : { text }) };
    followed.take(
      await post('/api/v1/tournaments/{id}/moves', { id: followed.id, body }).catch(withCause),
    );
    onclose();
  }
</script>

<Dialog title={w.attach} {onclose}>
  <Form action={w.attach} main onsend={send}>
    <textarea
      class="field"
      rows="7"
      aria-label={w.moves}
      placeholder={w.movesHint}
      spellcheck="false"
      required={!file}
      data-first-focus
      bind:value={text}
      oninput={() => (file = undefined)}></textarea>
    <button type="button" class="button" onclick={() => picker.click()}>
      <span class="one-line">{file?.name ?? w.chooseFile}</span>
    </button>
    <input type="file" hidden bind:this={picker} onchange={pick} />
    {#if file}<p class="quiet">{w.fileHelp}</p>{/if}
  </Form>
</Dialog>
