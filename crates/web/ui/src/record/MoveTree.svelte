<!-- The line that is followed, with each comment and fork along it. Drawing no other keeps it quick. -->
<script lang="ts">
  import { GRADE_SIGNS, type Mark } from '../board/advice';
  import { withMarks, type PracticeMark } from '../practice/marks';
  import { notation } from '../settings/preferences.svelte';
  import MoveSheet from '../table/MoveSheet.svelte';
  import { scoreSheet, type Entry } from '../table/score-sheet';
  import TypedMove from '../table/TypedMove.svelte';
  import Forks from './Forks.svelte';
  import type { RecordViewer } from './viewer.svelte';
  import { ROOT } from './tree';

  interface Props {
    viewer: RecordViewer;
    /** What a review has made of the move that leads to `ply`. */
    gradeAt(ply: number): Mark | undefined;
    /** Those of the main line. */
    marks: PracticeMark[];
    onshow(count: number): void;
    onflip(): void;
  }

  let { viewer, gradeAt, marks, onshow, onflip }: Props = $props();

  const { record, tree, nodes, plies, moves } = $derived(viewer);
  const entries = $derived.by(() => {
    const [left = Infinity] = viewer.departures;
    const sheet = scoreSheet({ game: record.game, plies, moves }, notation());
    return withMarks(sheet, marks, left - 1).map((entry) => ({
      ...entry,
      text: entry.text + signOf(gradeAt(entry.count)),
      aside: entry.count >= left || (record.id !== '' && !tree.isStored(nodeAt(entry.count))),
      annotated: commentOn(entry) !== '' || othersAt(entry).length > 0,
    }));
  });

  const signOf = (grade: Mark = 'good') => (grade === 'good' ? '' : ` ${GRADE_SIGNS[grade]}`);
  const nodeAt = (count: number) => nodes[count] ?? ROOT;
  const commentOn = ({ count }: Entry) => viewer.copyComments[count] || tree.comment(nodeAt(count));
  const othersAt = ({ count }: Entry) =>
    tree.children(nodeAt(count - 1)).filter((node) => node !== nodeAt(count));
</script>

<MoveSheet {entries} shown={viewer.shown} {onshow} {onflip}>
  {#snippet annotation(entry)}
    {#if commentOn(entry)}<p>{commentOn(entry)}</p>{/if}
    <div class="others">
      <Forks {viewer} after={entry.count - 1} nodes={othersAt(entry)} inList />
    </div>
  {/snippet}
  {#snippet typed()}<TypedMove game={record.game} onmove={(text) => viewer.play(text)} />{/snippet}
</MoveSheet>

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    color: var(--quiet);
    font-size: 0.8125rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
</style>
