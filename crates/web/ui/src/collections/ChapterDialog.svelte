<!-- Renames a chapter, or moves it among the others. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CollectionChange } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import { router } from '../shell/router.svelte';
  import type { Editing } from './editing';
  import { chapterPath } from './paths';
  import Picker from './Picker.svelte';
  import { changeCollection } from './requests';
  import TitleField from './TitleField.svelte';
  import { chapterName, words } from './words';

  let { contents, chapter, onchanged, onclose }: Editing & { chapter: string } = $props();

  const w = $derived(words());
  const titles = $derived(contents.chapters.map(({ title }) => title));
  const others = $derived(titles.filter((title) => title !== chapter));

  let typed = $state(untrack(() => chapter));
  let before = $state(untrack(() => titles[titles.indexOf(chapter) + 1] ?? null));
  const title = $derived(typed.trim());

  /** The chapter stays on show, under the title that it has `afterwards`. */
  async function send(change: CollectionChange, afterwards: string) {
    const [{ id }, from] = [contents, router.path];
    await changeCollection(id, change);
    await onchanged();
    if (router.path === from) router.rewrite(chapterPath(id, afterwards));
    onclose();
  }
</script>

<Dialog title={w.editChapter} narrow {onclose}>
  <Form action={w.rename} onsend={() => send({ type: 'rename_chapter', chapter, title }, title)}>
    <TitleField
      label={w.chapterName}
      hint={others.includes(title) ? w.merges : undefined}
      required={false}
      bind:value={typed}
    />
  </Form>
  {#if others.length > 0}
    <Form action={w.move} onsend={() => send({ type: 'move_chapter', chapter, before }, chapter)}>
      <Picker
        label={w.position}
        options={[...others, null]}
        name={(other) => (other === null ? w.atTheEnd : w.before(chapterName(other)))}
        bind:value={before}
      />
    </Form>
  {/if}
</Dialog>
