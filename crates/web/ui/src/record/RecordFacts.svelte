<!-- What a record is: a line above the board, or where there is room a card with its tags. -->
<script lang="ts">
  import type { RecordView } from '../api/types';
  import { collectionPath } from '../collections/paths';
  import { shelfPath } from '../device/paths';
  import { isOnDevice } from '../device/reach.svelte';
  import { tableTitle } from '../games/naming';
  import Icon from '../kit/Icon.svelte';
  import { pairing, recordTitle, resultName } from '../library/naming';
  import { words as printWords } from '../print/words';
  import { words as studyWords } from '../study/words';
  import type { DialogName } from './RecordDialogs.svelte';
  import TagList from './TagList.svelte';
  import { words } from './words';

  interface Props {
    record: RecordView;
    /** The one that it is read in. */
    collection?: string;
    ondialog(dialog: DialogName): void;
  }

  let { record, collection, ondialog }: Props = $props();

  const w = $derived(words());
  const gist = $derived([
    tableTitle(record),
    record.result && resultName(record),
    record.tags.Date,
  ]);
  const players = $derived(record.name ? pairing(record) : null);
  const [back, backLabel] = $derived.by(() => {
    if (collection) return [collectionPath(collection), printWords().toCollection];
    if (!record.id) return ['/study', studyWords().study];
    return [isOnDevice(record.id) ? shelfPath() : '/records', w.library];
  });
</script>

<section>
  <a class="button bare" href={back} aria-label={backLabel}>
    <Icon name="back" />
  </a>
  <div class="title">
    <h1>{recordTitle(record)}</h1>
    <p class="quiet">
      {#if players}<span class="players">{players} ·</span>{/if}
      {gist.filter(Boolean).join(' · ')}
    </p>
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

    a,
    .players {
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
