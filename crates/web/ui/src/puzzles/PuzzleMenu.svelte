<!-- A puzzle's link and its rarer actions. -->
<script lang="ts">
  import type { PuzzleView } from '../api/types';
  import { IS_POCKET } from '../device/reach.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { analysisPath } from '../shell/paths';
  import { words as studyWords } from '../study/words';
  import DeleteButton from './DeleteButton.svelte';
  import { collectionPath, puzzlePath } from './paths';
  import ShareLink from './ShareLink.svelte';
  import { words } from './words';

  let { puzzle, onward, onclose }: { puzzle: PuzzleView; onward: string; onclose(): void } =
    $props();

  const w = $derived(words());
  const { id, game, rule, view, set, source } = $derived(puzzle);
  const collection = $derived(set ?? source?.book);
</script>

<Dialog title={w.more} narrow {onclose}>
  {#if puzzle.is_over && puzzle.rating}<p>{w.difficulty(puzzle.rating)}</p>{/if}
  {#if !IS_POCKET}<ShareLink path={puzzlePath(id)} />{/if}
  <div class="menu">
    {#if puzzle.is_over}
      <a
        class="button"
        href={analysisPath({ game, rule, position: view.start, moves: view.moves })}
      >
        {studyWords().analyse}
      </a>
    {:else}
      <a class="button" href={onward}>{w.skip}</a>
    {/if}
    {#if collection}<a class="button" href={collectionPath(collection)}>{w.toCollection}</a>{/if}
    {#if puzzle.is_mine}<DeleteButton
        {id}
        question={w.deletingPuzzle}
        then={collectionPath(set ?? 'mine')}
      />{/if}
  </div>
</Dialog>
