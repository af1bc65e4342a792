<!-- A class's name, its teachers, and its archiving. -->
<script lang="ts">
  import type { ClassCard } from '../api/types';
  import Columns from '../console/Columns.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Panel from '../kit/Panel.svelte';
  import { LONGEST_CLASS_NAME } from './naming';
  import Stack from './Stack.svelte';
  import type { Send } from './standing';
  import Teachers from './Teachers.svelte';
  import { words } from './words';

  let { card, send }: { card: ClassCard; send: Send } = $props();
  // By way of a string, so that only a new name, and not every new answer, undoes the typing.
  const saved = $derived(card.name);
  let name = $derived(saved);
  const w = $derived(words().settings);
</script>

<Columns>
  <Stack>
    <Panel title={w.name}>
      <Form action={w.save} done={w.saved} onsend={() => send({ type: 'rename', name })}>
        <Field
          label={words().className}
          maxlength={LONGEST_CLASS_NAME}
          autocomplete="off"
          required
          bind:value={name}
        />
      </Form>
    </Panel>
    <Panel title={w.yearsEnd} help={w.archiveHelp}>
      <Form
        action={card.archived ? w.restore : w.archive}
        onsend={() => send({ type: 'archive', archived: !card.archived })}
      />
    </Panel>
  </Stack>
  <Stack><Teachers teachers={card.teachers} {send} /></Stack>
</Columns>
