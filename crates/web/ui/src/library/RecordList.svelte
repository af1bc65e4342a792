<!-- The records that a search finds, with their total, and the selecting of several. -->
<script lang="ts">
  import { language } from '../i18n/language.svelte';
  import Retry from '../kit/Retry.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as kitWords } from '../kit/words';
  import { refusedFilter } from './filters';
  import type { RecordPages } from './record-pages.svelte';
  import RecordRow from './RecordRow.svelte';
  import { isNarrowed, searchFor, searchPath, type Search } from './search';
  import { MOST_SELECTED } from './selection/limit';
  import SelectionBar from './selection/SelectionBar.svelte';
  import { words as selectionWords } from './selection/words';
  import { words } from './words';

  let { search, list, onimport }: { search: Search; list: RecordPages; onimport(): void } =
    $props();

  /** Null unless the person is selecting. */
  let chosen = $state.raw<string[] | null>(null);

  const w = $derived(words());
  const { records, total } = $derived(list);
  const selected = $derived(records.filter(({ id }) => chosen?.includes(id)));
  const shown = $derived(records.slice(0, MOST_SELECTED).map(({ id }) => id));
  const isAllSelected = $derived(selected.length >= shown.length);
  const totalText = $derived.by(() => {
    if (!total) return '';
    const count = Math.max(total.records, records.length);
    const figure = count.toLocaleString(language.current) + (total.at_least ? '+' : '');
    return w.total(figure, figure === '1');
  });

  function select(id: string, isSelected: boolean) {
    const others = selected.map((it) => it.id).filter((it) => it !== id);
    chosen = isSelected ? [...others, id] : others;
  }
</script>

{#if list.last?.indexed !== undefined}
  <p class="quiet" role="status">{w.indexing(list.last.indexed)}</p>
{/if}
{#if records.length > 0}
  <div>
    <div class="head">
      <p class="quiet grow" aria-live="polite">{totalText}</p>
      <button
        class="button"
        aria-pressed={chosen !== null}
        onclick={() => (chosen = chosen ? null : [])}
      >
        {w.select}
      </button>
    </div>
    <ul class="card" aria-label={w.title}>
      {#each records as card (card.id)}
        <RecordRow
          {card}
          selected={chosen?.includes(card.id)}
          onselect={chosen ? (isSelected) => select(card.id, isSelected) : undefined}
        />
      {/each}
    </ul>
  </div>
{/if}
{#if refusedFilter(search, list.trouble)}
  <p class="empty">{w.mendSearch}</p>
{:else if list.trouble}
  <Retry trouble={list.trouble} onretry={() => list.retry()} />
{:else if !list.last || (list.isWaiting && records.length === 0)}
  <Waiting />
{:else if !list.hasEnded}
  {#if list.fellShort}<p class="quiet further">{w.notAllSearched}</p>{/if}
  <button class="button" aria-busy={list.isWaiting} onclick={() => list.extend()}>
    {list.isWaiting ? kitWords().loading : list.fellShort ? w.searchOn : w.showMore}
  </button>
{:else if records.length === 0 && isNarrowed(search)}
  <p class="empty" role="status">
    {w.nothingFound}
    <a class="button" href={searchPath(searchFor({ scope: search.scope }))}>{w.clear}</a>
  </p>
{:else if records.length === 0}
  <p class="empty">
    {w.empty[search.scope]}
    {#if search.scope !== 'saved'}<button class="button" onclick={onimport}>
        {w.importSome}
      </button>{/if}
  </p>
{/if}
{#if chosen}
  <SelectionBar {selected} onchanged={() => list.reload()} onclear={() => (chosen = null)}>
    {const { all, first, none } = $derived(selectionWords())}
    <button
      class="button"
      disabled={shown.length === 0}
      onclick={() => (chosen = isAllSelected ? [] : shown)}
    >
      {isAllSelected ? none : shown.length < records.length ? first(shown.length) : all}
    </button>
  </SelectionBar>
{/if}

<style>
  .head {
    display: flex;
    align-items: center;
    margin-bottom: 8px;
  }

  .head button {
    min-height: 34px;
    font-size: 0.875rem;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
  }

  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    list-style: none;
  }

  .further {
    text-align: center;
  }
</style>
