<!-- Writes the comment on the move on show, or on the whole game. -->
<script lang="ts" module>
  /** The last comment that was closed unsaved, perhaps by a stray tap beside the dialog. */
  let unsaved: { place: string; base: string; text: string } | null = null;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import { notation } from '../settings/preferences.svelte';
  import { plyText } from '../table/score-sheet';
  import type { RecordViewer } from './viewer.svelte';
  import { words } from './words';

  let { viewer, onclose }: { viewer: RecordViewer; onclose(): void } = $props();

  const place = untrack(() => `${viewer.record.id} ${viewer.played}`);
  const present = untrack(
    () => viewer.copyComments[viewer.shown] ?? viewer.tree.comment(viewer.node),
  );
  const draft = unsaved?.place === place ? unsaved : { base: present, text: present };
  const { base } = draft;
  let text = $state(draft.text);
  const w = $derived(words());
  const step = $derived(viewer.plies[viewer.shown - 1]);
  const title = $derived(
    step ? w.commentOn(plyText(step.move, step, notation())) : w.commentOnGame,
  );

  async function save() {
    if (text !== base) await viewer.comment(text, base);
    unsaved = null;
    onclose();
  }

  function putAside() {
    if (text !== base) unsaved = { place, base, text };
    onclose();
  }
</script>

<Dialog {title} onclose={putAside}>
  <Form action={viewer.record.yours ? w.save : w.saveInCopy} main onsend={save}>
    <textarea
      class="field"
      rows="6"
      maxlength="10000"
      aria-label={w.comment}
      data-first-focus
      bind:value={text}></textarea>
  </Form>
</Dialog>
