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
  import type { Study } from './study.svelte';
  import { words } from './words';

  let { study, onclose }: { study: Study; onclose(): void } = $props();

  const place = untrack(() => `${study.record.id} ${study.played}`);
  const present = untrack(() => study.copyComments[study.shown] ?? study.tree.comment(study.node));
  const draft = unsaved?.place === place ? unsaved : { base: present, text: present };
  const { base } = draft;
  let text = $state(draft.text);
  const w = $derived(words());
  const step = $derived(study.plies[study.shown - 1]);
  const title = $derived(
    step ? w.commentOn(plyText(step.move, step, notation())) : w.commentOnGame,
  );

  async function save() {
    if (text !== base) await study.comment(text, base);
    unsaved = null;
    onclose();
  }

  function putAside() {
    if (text !== base) unsaved = { place, base, text };
    onclose();
  }
</script>

<Dialog {title} onclose={putAside}>
  <Form action={study.record.yours ? w.save : w.saveInCopy} main onsend={save}>
    <textarea
      class="field"
      rows="6"
      maxlength="10000"
      aria-label={w.comment}
      data-first-focus
      bind:value={text}></textarea>
  </Form>
</Dialog>
