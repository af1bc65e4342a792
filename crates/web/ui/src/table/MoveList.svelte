<!-- The moves of a table, with a field in which its players can type one, and afterwards where they left their repertoire. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import { withMarks, type PracticeMark } from '../practice/marks';
  import { notation } from '../settings/preferences.svelte';
  import { hasRecord } from './actions';
  import type { LiveTable } from './live-table.svelte';
  import MoveSheet from './MoveSheet.svelte';
  import { scoreSheet } from './score-sheet';
  import TypedMove from './TypedMove.svelte';

  interface Props {
    table: Snapshot;
    live: LiveTable;
    marks: PracticeMark[];
    onflip(): void;
  }

  let { table, live, marks, onflip }: Props = $props();

  const isOwnRecord = $derived(table.you.length > 0 && hasRecord(table));
</script>

{#snippet typed()}<TypedMove game={table.game} onmove={(text) => live.move(text)} />{/snippet}

<div>
  <MoveSheet
    entries={withMarks(scoreSheet(table, notation()), marks)}
    shown={live.rewound ?? table.plies.length}
    onshow={(count) => live.show(count)}
    {onflip}
    typed={table.you.length > 0 && table.status !== 'over' ? typed : undefined}
  />
  {#if isOwnRecord}
    {#await import('../repertoire/TableDepartures.svelte').catch(() => null) then part}
      {#if part}<part.default record={table.id} ongo={(plies) => live.show(plies)} />{/if}
    {/await}
  {/if}
</div>

<style>
  /* What comes after the game takes its room from the moves, and never from the board. */
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-auto-flow: column;
    height: 100%;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    div {
      grid-auto-flow: row;
    }
  }
</style>
