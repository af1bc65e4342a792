<!-- Finds a record for the board, in the library or by its link. -->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';
  import { searchRecords } from '../../api/records';
  import type { PageSource, RecordCard } from '../../api/types';
  import { gameWords } from '../../games/words';
  import Awaited from '../../kit/Awaited.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import { recordTitle } from '../../library/naming';
  import { readSearch, searchQuery, SHELVES, type Search } from '../../library/search';
  import { words as libraryWords } from '../../library/words';
  import { words } from '../words';
  import { linkedRecords } from '../../classes/links';
  import RecordChoices from './RecordChoices.svelte';

  let { onload }: { onload(source: PageSource): Promise<void> } = $props();

  /** Someone who is typing a name asks only where they stop. */
  const SETTLE_MS = 250;

  let text = $state('');
  let scope = $state<Search['scope']>('mine');
  const w = $derived(words());
  const record = $derived(linkedRecords(text)[0]);

  const found = new Fetched(async () => {
    const wanted = text.trim();
    const ways = wanted ? [{ event: wanted }, { player: wanted }] : [{}];
    const ask = (way: object) =>
      searchRecords(searchQuery({ ...readSearch(''), scope, ...way }, ''));
    const cards = (await Promise.all(ways.map(ask))).flatMap(({ records }) => records);
    return cards.filter(({ id }, place) => cards.findIndex((it) => it.id === id) === place);
  });

  $effect(() => {
    void scope;
    if (record) return;
    const timer = setTimeout(() => found.refresh(), text ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  });

  function choiceOf(card: RecordCard) {
    const { games, moveCount } = gameWords();
    const facts = [card.date, games[card.game], moveCount(card.plies)];
    return { id: card.id, title: recordTitle(card), facts };
  }
</script>

<Field label={w.findRecord} type="search" bind:value={text} />
{#if record}
  <Form action={w.loadLink} main onsend={() => onload({ kind: 'record', record })} />
{:else}
  <Choice
    legend={libraryWords().shelf}
    options={SHELVES}
    label={(shelf) => libraryWords().shelves[shelf]}
    value={scope}
    onchange={(shelf) => (scope = shelf)}
  />
  <Awaited answer={found}>
    {#snippet children(cards)}
      <RecordChoices
        records={cards.map(choiceOf)}
        empty={text ? libraryWords().nothingFound : libraryWords().empty[scope]}
        {onload}
      />
    {/snippet}
  </Awaited>
{/if}
