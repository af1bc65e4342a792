<!-- A search of the library, for records to replay. -->
<script lang="ts">
  import { Paged } from '../../api/fetched.svelte';
  import { searchRecords } from '../../api/records';
  import type { FoundRecord, GameKind, RecordCard } from '../../api/types';
  import { gameWords } from '../../games/words';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import ListEnd from '../../kit/ListEnd.svelte';
  import { recordTitle } from '../../library/naming';
  import { readSearch, searchQuery, SHELVES, type Search } from '../../library/search';
  import { words as libraryWords } from '../../library/words';
  import type { Selection } from './draft.svelte';
  import Tick from './Tick.svelte';
  import { words } from './words';

  let { game, chosen }: { game: GameKind; chosen: Selection<RecordCard> } = $props();

  const PAGE_LENGTH = 30;
  const TYPING_MS = 300;

  let scope = $state<Search['scope']>('mine');
  let typed = $state('');
  let player = $state('');

  const w = $derived(libraryWords());
  const list = $derived(find({ ...readSearch(''), game, scope, player }));

  function find(search: Search): Paged<FoundRecord> {
    let after: string | null = '';
    return new Paged(PAGE_LENGTH, async () => {
      if (after === null) return [];
      const page = await searchRecords(searchQuery(search, after));
      after = page.next;
      return page.records;
    });
  }

  $effect(() => {
    const text = typed.trim();
    const timer = setTimeout(() => (player = text), TYPING_MS);
    return () => clearTimeout(timer);
  });
</script>

<Choice
  legend={words().shelf}
  options={SHELVES}
  label={(it) => w.shelves[it]}
  value={scope}
  onchange={(it) => (scope = it)}
/>
<Field
  label={w.player}
  type="search"
  placeholder={w.playerHint}
  maxlength={40}
  bind:value={typed}
/>
{#if list.items.length > 0}
  <ul class="rows">
    {#each list.items as card (card.id)}
      <Tick
        name={recordTitle(card)}
        about={[card.date, gameWords().moveCount(card.plies)].filter(Boolean).join(' · ')}
        checked={chosen.has(card)}
        onchange={() => chosen.toggle(card)}
      />
    {/each}
  </ul>
{/if}
<ListEnd {list} empty={words().noRecords} />
