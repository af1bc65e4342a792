<!-- The ways to bring records: files, a folder, or text. -->
<script lang="ts">
  import { reach } from '../../device/reach.svelte';
  import { GAMES } from '../../games/games';
  import { gameWords } from '../../games/words';
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { pickedFiles } from './files';
  import { importer } from './importer.svelte';
  import { words } from './words';

  let { text = $bindable() }: { text: string } = $props();

  let filePicker: HTMLInputElement;
  let folderPicker: HTMLInputElement;
  const w = $derived(words());

  function onchange({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = pickedFiles(currentTarget.files);
    if (files.length > 0) void importer.take(files);
  }
</script>

{#if !reach.isOut}<Switch
    label={w.shared}
    hint={w.sharedHint}
    bind:checked={importer.shared}
  />{/if}
<div class="empty zone">
  <p class="with-mouse">{w.drop}</p>
  <div class="buttons">
    <button class="button primary" onclick={() => filePicker.click()}>{w.files}</button>
    <button class="button with-mouse" onclick={() => folderPicker.click()}>{w.folder}</button>
  </div>
  <p class="quiet">
    {w.formats}{#if !reach.isOut}<br />{w.becomesCollection}{/if}
  </p>
  <input type="file" multiple hidden bind:this={filePicker} {onchange} />
  <input type="file" webkitdirectory hidden bind:this={folderPicker} {onchange} />
</div>
<textarea
  class="field"
  rows="4"
  aria-label={w.paste}
  placeholder={w.paste}
  spellcheck="false"
  bind:value={text}></textarea>
{#if text.trim()}
  <Choice
    legend={w.game}
    options={['', ...GAMES] as const}
    label={(game) => (game ? gameWords().games[game] : w.anyGame)}
    value={importer.game}
    onchange={(game) => (importer.game = game)}
  />
  <button class="button primary" onclick={() => importer.take(text)}>{w.takeText}</button>
{/if}
{#if importer.room?.quota_bytes && importer.room.used_bytes > 0}
  <p class="quiet">{w.used(importer.room.used_bytes, importer.room.quota_bytes)}</p>
{/if}

<style>
  .zone {
    flex-direction: column;
    gap: 10px;
    padding: 18px;
  }

  @media (hover: none) {
    .with-mouse {
      display: none;
    }
  }
</style>
