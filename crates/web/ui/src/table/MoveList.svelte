<!-- The moves of a table, with a field in which its players can type one. -->
<script lang="ts">
  import type { Snapshot } from '../api/types';
  import { withMarks, type PracticeMark } from '../practice/marks';
  import { notation } from '../settings/preferences.svelte';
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
</script>

{#snippet typed()}<TypedMove game={table.game} onmove={(text) => live.move(text)} />{/snippet}

<MoveSheet
  entries={withMarks(scoreSheet(table, notation()), marks)}
  shown={live.rewound ?? table.plies.length}
  onshow={(count) => live.show(count)}
  {onflip}
  typed={table.you.length > 0 && table.status !== 'over' ? typed : undefined}
/>
