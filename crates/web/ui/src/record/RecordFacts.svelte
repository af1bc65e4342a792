<!-- What a record is: a line above the board, or where there is room a card with its tags. -->
<script lang="ts">
  import type { RecordView } from '../api/types';
  import { shelfPath } from '../device/paths';
  import { isOnDevice } from '../device/reach.svelte';
  import { tableTitle } from '../games/naming';
  import Icon from '../kit/Icon.svelte';
  import { recordTitle, resultName } from '../library/naming';
  import { words as studyWords } from '../study/words';
  import type { DialogName } from './RecordDialogs.svelte';
  import TagList from './TagList.svelte';
  import { words } from './words';

  let { record, ondialog }: { record: RecordView; ondialog(dialog: DialogName): void } = $props();

  const w = $derived(words());
  const gist = $derived([
    tableTitle(record),
    record.result && resultName(record),
    record.tags.Date,
  ]);
</script>

<section>
  <a
    class="button bare"
    href={isOnDevice(record.id) ? shelfPath() : record.id ? '/records' : '/study'}
    aria-label={record.id ? w.library : studyWords().study}
  >
    <Icon name="back" />
  </a>
  <div class="title">
    <h1>{recordTitle(record)}</h1>
    <p class="quiet">{gist.filter(Boolean).join(' · ')}</p>
  </div>
  <div class="rest">
    <TagList {record} />
    <div class="ways">
      <button class="button" onclick={() => ondialog('tags')}>{w.editTags}</button>
      {#if record.id}
        <button class="button" onclick={() => ondialog('export')}>{w.export}</button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    height: 100%;
  }

  .title {
    min-width: 0;
  }

  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    font-size: 1rem;
  }

  p {
    font-size: 0.8125rem;
  }

  .rest {
    display: none;
  }

  .ways {
    display: flex;
    gap: 6px;
  }

  .ways .button {
    flex: 1 1 auto;
    min-height: 36px;
    padding: 0 6px;
  }

  @media (orientation: landscape) and (min-width: 1200px) and (min-height: 600px) {
    section {
      display: block;
      height: auto;
      max-height: 100%;
      padding: 12px 14px;
      overflow-y: auto;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--card);
    }

    a {
      display: none;
    }

    h1,
    p {
      overflow-wrap: anywhere;
      white-space: normal;
    }

    h1 {
      margin-bottom: 4px;
      font-size: 1.15rem;
    }

    .rest {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
      margin-top: 8px;
    }
  }
</style>
