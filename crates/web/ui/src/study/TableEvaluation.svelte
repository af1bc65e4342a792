<!-- The evaluation bar of a table that is being watched, for the position on show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { glanceAt } from '../api/study';
  import type { Odds, Snapshot, StudyNews } from '../api/types';
  import { Grid } from '../board/grid';
  import { forFirstMover } from './evaluation';
  import EvaluationBar from './EvaluationBar.svelte';
  import { Search } from './search.svelte';

  /** So that no more than a few are asked for in a second, however fast the moves go by. */
  const SETTLE_MS = 150;

  let { table, shown }: { table: Snapshot; shown: number } = $props();

  const search = new Search();
  const { box } = $derived(new Grid(table.game, table.board));
  const position = $derived(`${table.id} ${table.moves.slice(0, shown)}`);
  let odds = $state.raw<Odds | null>(null);
  /** The position that was last asked about. */
  let asked = $state('');

  function hear(news: StudyNews) {
    if (news.type === 'glance') odds = forFirstMover(table.game, news.turn, news.best.odds);
  }

  // A search is left to end, or a quick game would never get an answer.
  $effect(() => {
    if (position === asked || search.state === 'running') return;
    asked = position;
    const { game, rule, fouls, start, moves } = untrack(() => table);
    const line = { game, rule, fouls, position: start, moves: moves.slice(0, shown) };
    search.start((listener) => glanceAt(line, listener), hear, SETTLE_MS);
  });
  $effect(() => () => search.stop());
</script>

{#if odds && !search.trouble}
  <EvaluationBar
    game={table.game}
    {odds}
    aspect={box.width / box.height}
    stale={search.state === 'running'}
  />
{/if}
