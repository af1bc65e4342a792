<!-- Saves the board's pages as records, and leads to them. -->
<script lang="ts">
  import { post } from '../api/http';
  import type { PageCard, SavedLesson } from '../api/types';
  import { day } from '../i18n/dates';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { words as recordWords } from '../record/words';
  import { recordPath } from '../shell/paths';
  import { pageName } from './position';
  import { words } from './words';

  let { id, pages, onclose }: { id: string; pages: PageCard[]; onclose(): void } = $props();

  let text = $state(words().lessonOf(day(Date.now())));
  let saved = $state.raw<SavedLesson | null>(null);
  const w = $derived(words());

  async function save() {
    saved = await post('/app/classes/{id}/board/save', { id, body: { text } });
  }
</script>

<Dialog title={w.save} narrow {onclose}>
  {#if saved}
    {#if saved.records.some(Boolean)}<p role="status">{w.saved}</p>{/if}
    <ol class="rows">
      {#each saved.records as record, page (page)}
        {const name = $derived(`${page + 1}. ${pages[page] ? pageName(pages[page]) : ''}`)}
        <li>
          {#if record}
            <a href={recordPath(record)}>{name}</a>
          {:else}
            <p>{name} <span class="trouble">{w.unsavable}</span></p>
          {/if}
        </li>
      {/each}
    </ol>
  {:else}
    <Form action={recordWords().save} main onsend={save}>
      <Field label={w.lessonTitle} hint={w.saveHelp} required maxlength={80} bind:value={text} />
    </Form>
  {/if}
</Dialog>
