<!-- What the owner of a collection does with the records that are selected in it. -->
<script lang="ts">
  import type { ChapterHeading } from '../api/types';
  import Confirm from '../kit/Confirm.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import SelectionBar from '../library/selection/SelectionBar.svelte';
  import type { Chapter } from './chapter.svelte';
  import type { Step } from './order';
  import PutDialog from './PutDialog.svelte';
  import { changeCollection } from './requests';
  import { words } from './words';

  interface Props {
    collection: string;
    heading: ChapterHeading;
    chapter: Chapter;
    onchanged(): Promise<void>;
    /** Follows a step up or down. */
    onstep(): void;
    onclear(): void;
  }

  let { collection, heading, chapter, onchanged, onstep, onclear }: Props = $props();

  let open = $state<'move' | 'remove' | null>(null);
  let trouble = $state.raw<unknown>(null);
  let news = $state('');

  const w = $derived(words());
  const records = $derived(chapter.selectedIds);
  const onclose = () => (open = null);

  function refresh() {
    void Promise.all([chapter.refresh(), onchanged()]);
  }

  async function move(step: Step) {
    trouble = null;
    try {
      await chapter.move(step);
      news = w.nowAt(chapter.records.findIndex(({ id }) => id === records[0]) + 1, heading.records);
      onstep();
      await onchanged();
    } catch (error) {
      trouble = error;
    }
  }

  async function remove() {
    trouble = null;
    await changeCollection(collection, { type: 'remove', records }).catch((it) => (trouble = it));
    refresh();
  }
</script>

<SelectionBar selected={chapter.selected} onchanged={refresh} {onclear}>
  {#each ['up', 'down'] as const as step (step)}
    <!-- A disabled button would drop the focus just as the records reach an end. -->
    <button
      class="button"
      data-repeats
      aria-disabled={chapter.landing(step) === undefined}
      onclick={() => move(step)}
    >
      {w.steps[step]}
    </button>
  {/each}
  <button class="button" disabled={records.length === 0} onclick={() => (open = 'move')}>
    {w.moveTo}
  </button>
  <button class="button" disabled={records.length === 0} onclick={() => (open = 'remove')}>
    {w.remove}
  </button>
  <Trouble {trouble} />
</SelectionBar>
<p class="unseen" role="status">{news}</p>

{#if open === 'move'}
  <PutDialog {records} from={collection} onmoved={refresh} {onclose} />
{:else if open === 'remove'}
  <Confirm question={w.removing(records.length)} onyes={remove} {onclose} />
{/if}

<style>
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.42;
  }
</style>
