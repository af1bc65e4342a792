<!-- Edits a record's name, players, result and other tags. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { RESULTS, resultName } from '../library/naming';
  import type { RecordViewer } from './viewer.svelte';
  import { editableTags, tagName } from './tags';
  import { words } from './words';

  let { viewer, onclose }: { viewer: RecordViewer; onclose(): void } = $props();

  const record = untrack(() => viewer.copy ?? viewer.record);
  const fields = $state(
    editableTags(record).map((name) => ({ name, text: record.tags[name] ?? '' })),
  );
  let result = $state<(typeof RESULTS)[number] | ''>(record.result ?? '');
  /** The tags as this person has last been shown them. */
  let known = record.tags;
  /** What another window has put in the fields that were changed here. */
  let clashes = $state.raw<string[]>([]);
  const w = $derived(words());

  /** Only what was changed is sent, so that another window's changes stay. */
  async function save() {
    const changed = fields.filter(({ name, text }) => text !== (record.tags[name] ?? ''));
    if (result !== (record.result ?? '')) changed.push({ name: 'Result', text: result });
    const tags = Object.fromEntries(changed.map(({ name, text }) => [name, text]));
    try {
      if (changed.length > 0) await viewer.tag(tags, known);
      onclose();
    } catch (error) {
      const now = viewer.record.yours ? viewer.record.tags : known;
      const names = Object.keys(tags).filter((name) => now[name] !== known[name]);
      clashes = names.map((name) => w.changedElsewhere(tagName(name), now[name] ?? ''));
      known = now;
      if (clashes.length === 0) throw error;
    }
  }
</script>

<Dialog title={w.editTags} {onclose}>
  <Form action={record.yours ? w.save : w.saveInCopy} main onsend={save}>
    <div class="fields">
      {#each fields as field (field.name)}
        <Field
          label={tagName(field.name)}
          maxlength={200}
          placeholder={field.name === 'Date' ? 'YYYY-MM-DD' : undefined}
          bind:value={field.text}
        />
      {/each}
    </div>
    <Choice
      legend={tagName('Result')}
      options={[...RESULTS, ''] as const}
      label={(option) => resultName({ game: record.game, result: option || null })}
      value={result}
      onchange={(option) => (result = option)}
    />
    {#each clashes as clash (clash)}<p class="trouble" role="alert">{clash}</p>{/each}
  </Form>
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }

  .fields > :global(:first-child) {
    grid-column: 1 / -1;
  }
</style>
