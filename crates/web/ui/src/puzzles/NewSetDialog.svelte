<!-- Makes a set of a problem book: of its files, or of the records that a search of the library finds. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { setOfFiles, setOfRecords } from '../api/puzzles';
  import { Worded } from '../api/refusals';
  import type { Query } from '../api/routes';
  import type { MadeSet } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import { pickedFiles, type Upload } from '../library/import/files';
  import { words as importWords } from '../library/import/words';
  import { router } from '../shell/router.svelte';
  import { collectionPath } from './paths';
  import { words } from './words';

  let { search, onclose }: { search?: Query<'/api/v1/records'>; onclose(): void } = $props();

  let title = $state('');
  let files = $state.raw<Upload[]>([]);
  let made = $state.raw<MadeSet | null>(null);
  let filePicker = $state<HTMLInputElement>();
  let folderPicker = $state<HTMLInputElement>();

  const w = $derived(words());
  const leaving = new AbortController();

  onMount(() => () => leaving.abort());

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const byName = (a: Upload, b: Upload) =>
      a.path.localeCompare(b.path, undefined, { numeric: true });
    files = pickedFiles(currentTarget.files).sort(byName);
  }

  async function send() {
    if (!search && files.length === 0) throw new Worded(w.pickFirst);
    const form = new FormData();
    for (const { path, file } of files) form.append('file', file, path);
    made = await (search
      ? setOfRecords({ ...search, title })
      : setOfFiles(title, form, leaving.signal));
    if (made && !leaving.signal.aborted && made.games + made.unreadable === 0)
      router.go(collectionPath(made.id));
  }
</script>

<Dialog title={search ? w.makeSet : w.bringBook} narrow {onclose}>
  {#if made}
    <p role="status">{w.leftOut(made.games, made.unreadable)}</p>
    <a class="button primary" href={collectionPath(made.id)}>{w.toCollection}</a>
  {:else}
    <p class="quiet">{search ? w.searchHelp : w.filesHelp}</p>
    <Form action={w.makeSet} main onsend={send}>
      <Field label={w.title} maxlength={80} bind:value={title} />
      {#if !search}
        <div class="menu">
          <button type="button" class="button" onclick={() => filePicker?.click()}>
            {importWords().files}
          </button>
          <button type="button" class="button" onclick={() => folderPicker?.click()}>
            {importWords().folder}
          </button>
        </div>
        {#if files.length > 0}<p>{w.picked(files.length)}</p>{/if}
        <input type="file" multiple hidden bind:this={filePicker} {onchange} />
        <input type="file" webkitdirectory hidden bind:this={folderPicker} {onchange} />
      {/if}
    </Form>
  {/if}
</Dialog>
