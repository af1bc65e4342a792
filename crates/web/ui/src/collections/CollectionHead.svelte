<!-- A collection's title and owner, the way into it, and what can be done with the whole. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import type { CollectionContents } from '../api/types';
  import { personName } from '../games/naming';
  import Title from '../homework/Title.svelte';
  import EditDialog from './EditDialog.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import { COLLECTIONS_PATH, readingPath } from './paths';
  import ShareDialog from './ShareDialog.svelte';
  import { words } from './words';

  interface Props {
    contents: CollectionContents;
    /** The one on show. */
    chapter?: string;
    onchanged(): Promise<void>;
  }

  let { contents, chapter, onchanged }: Props = $props();

  let open = $state<'export' | 'share' | 'edit' | null>(null);
  const onclose = () => (open = null);

  const w = $derived(words());
  const { id, yours, chapters, place } = $derived(contents);
  const entry = $derived(place ?? contents.first);
  const facts = $derived([
    personName(contents.owner),
    chapters.length > 1 && w.chapterCount(chapters.length),
    w.records(chapters.reduce((sum, { records }) => sum + records, 0)),
  ]);
</script>

<div class="head">
  <div class="grow">
    <Title text={contents.title} back={COLLECTIONS_PATH} />
    <p class="quiet">
      {facts.filter(Boolean).join(' · ')}
      {#if yours}<span class="tag">{contents.shared ? w.shared : w.unshared}</span>{/if}
    </p>
  </div>
  <div class="buttons">
    {#if entry}
      <a class="button primary" href={readingPath(id, entry)}>{place ? w.resume : w.start}</a>
      <button class="button" onclick={() => (open = 'export')}>{w.export}</button>
    {/if}
    <button class="button" onclick={() => (open = 'share')}>
      {!yours && club.user?.admin ? w.unshare : w.share}
    </button>
    {#if yours}<button class="button" onclick={() => (open = 'edit')}>{w.edit}</button>{/if}
  </div>
</div>

{#if open === 'export'}
  <ExportDialog {contents} {chapter} {onclose} />
{:else if open === 'share'}
  <ShareDialog {contents} {onchanged} {onclose} />
{:else if open === 'edit'}
  <EditDialog {contents} {onchanged} {onclose} />
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 16px;
  }

  .grow {
    flex-basis: 20rem;
  }

  p {
    overflow-wrap: anywhere;
  }

  .tag {
    margin-left: 4px;
  }

  @media (max-width: 599px) {
    .buttons {
      flex: 1 1 100%;
      gap: 6px;
    }

    .button {
      flex: 1 1 auto;
      padding: 0 8px;
      font-size: 0.9375rem;
    }
  }
</style>
