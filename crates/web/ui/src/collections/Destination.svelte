<!-- Chooses a collection and a chapter of it. Either may be new. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import type { CollectionCard } from '../api/types';
  import Form from '../kit/Form.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import Picker from './Picker.svelte';
  import { makeCollection, openCollection } from './requests';
  import TitleField from './TitleField.svelte';
  import { chapterName, words } from './words';

  interface Props {
    collections: CollectionCard[];
    suggested: string | null;
    action: string;
    onchosen(collection: CollectionCard, chapter: string): Promise<void>;
  }

  let { collections, suggested, action, onchosen }: Props = $props();

  /** Null stands for a new one, here and in `chapter`. */
  let collection = $state.raw(
    untrack(() => collections.find(({ id }) => id === suggested) ?? collections[0] ?? null),
  );
  let chapter = $state<string | null>('');
  let newTitle = $state('');
  let newChapter = $state('');

  const contents = new Fetched(async () => collection && openCollection(collection.id));
  void contents.refresh();

  const w = $derived(words());
  const known = $derived(contents.value?.id === collection?.id ? contents.value?.chapters : []);
  const titles = $derived(known?.map(({ title }) => title).filter(Boolean) ?? []);

  function choose(chosen: CollectionCard | null) {
    [collection, chapter] = [chosen, chapter === null ? null : ''];
    void contents.refresh();
  }

  async function send() {
    await onchosen(collection ?? (await makeCollection(newTitle)), chapter ?? newChapter.trim());
  }
</script>

<Form {action} main onsend={send}>
  {#if collections.length > 0}
    <Picker
      label={w.collection}
      options={[...collections, null]}
      name={(option) => option?.title ?? w.newCollection}
      bind:value={() => collection, choose}
    />
  {/if}
  {#if !collection}<TitleField label={w.newTitle} bind:value={newTitle} />{/if}
  <Picker
    label={w.chapter}
    options={['', ...titles, null]}
    name={(option) => (option === null ? w.newChapter : chapterName(option))}
    bind:value={chapter}
  />
  {#if chapter === null}<TitleField label={w.chapterName} bind:value={newChapter} />{/if}
  <Trouble trouble={contents.trouble} />
</Form>
