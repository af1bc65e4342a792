<!-- Takes a roster as a paste or a file, shows how it was read, and lists who is in and who is not. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { explain } from '../api/refusals';
  import Switch from '../kit/Switch.svelte';
  import type { Roster } from './roster.svelte';
  import RosterTable from './RosterTable.svelte';
  import { Unreadable } from './sheets';
  import { words } from './words';

  interface Props {
    roster: Roster;
    disabled?: boolean;
    example?: string;
    /** Shows who was found, in place of the names that their accounts would have. */
    preview?: Snippet;
  }

  let { roster, disabled = false, example, preview }: Props = $props();
  let picker: HTMLInputElement;

  const w = $derived(words());
  const { trouble, choice, names, layout } = $derived(roster);
  const leftOut = $derived(
    roster.entries.filter((it) => !roster.takes(it) && it.row !== layout.heading),
  );

  function pick() {
    const file = picker.files?.[0];
    if (file) void roster.open(file);
    // The same file may be chosen again, once it has been mended.
    picker.value = '';
  }

  function drop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (!disabled) void roster.open(file);
  }
</script>

<fieldset {disabled} ondrop={drop}>
  <textarea
    class="field"
    rows={layout.rows.length > 0 ? 4 : 8}
    aria-label={w.roster}
    placeholder={example ?? w.example}
    spellcheck="false"
    bind:value={roster.text}></textarea>
  <button type="button" class="button" onclick={() => picker.click()}>{w.openFile}</button>
  <input type="file" accept=".xlsx,.csv,.tsv,.txt" hidden bind:this={picker} onchange={pick} />
  {#if trouble}
    <p class="trouble" role="alert">
      {trouble instanceof Unreadable ? w.faults[trouble.fault] : explain(trouble)}
    </p>
  {/if}
  {#if roster.sheets.length > 1}
    <label>
      {w.sheet}
      <select
        class="field"
        bind:value={() => roster.sheet, (sheet) => sheet && roster.turnTo(sheet)}
      >
        {#each roster.sheets as sheet (sheet)}<option value={sheet}>{sheet.name}</option>{/each}
      </select>
    </label>
  {/if}
  {#if layout.rows.length > 0}
    <p class="quiet">{w.help} {preview ? '' : w.namesakes}</p>
    <RosterTable {roster} />
  {/if}
  {#if choice.columns.length > 1}
    <Switch
      label={w.joined}
      hint={w.joinedHint}
      bind:checked={() => choice.joined, (joined) => (roster.choice = { ...choice, joined })}
    />
  {/if}
  {#if leftOut.length > 0}
    <h3>{w.leftOut(leftOut.length)}</h3>
    <ul class="left-out" aria-label={w.leftOut(leftOut.length)}>
      {#each leftOut as { row, column, name, doubt } (`${row} ${column}`)}
        <li>
          {(doubt !== 'total' && name) || layout.rows[row]?.join(' ').trim()}
          <span class="quiet">{doubt ? w.doubts[doubt] : w.unticked}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if names.length > 0 && preview}
    {@render preview()}
  {:else if names.length > 0}
    <h3>{w.preview}</h3>
    <ul class="buttons" aria-label={w.preview}>
      {#each names as name (name)}<li>{name}</li>{/each}
    </ul>
  {:else if !trouble && (roster.sheet || roster.text.trim())}
    <p class="trouble">{w.noNames}</p>
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  h3 {
    margin-bottom: -6px;
    font-size: 0.875rem;
  }

  ul {
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }

  .buttons li {
    padding: 3px 10px;
    border-radius: 1em;
    background: var(--well);
  }
</style>
