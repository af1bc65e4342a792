<!-- A puzzle on its board, with its buttons and the way on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Fetched } from '../api/fetched.svelte';
  import type { Collection } from '../api/types';
  import { themeName } from '../games/themes';
  import IconButton from '../kit/IconButton.svelte';
  import TypedMove from '../table/TypedMove.svelte';
  import BoardLayout from './BoardLayout.svelte';
  import { itemTitle, nextItem } from './collections';
  import {
    collectionPath,
    duePath,
    hubPath,
    nextPath,
    puzzlePath,
    themesPath,
    type Way,
  } from './paths';
  import PlaybackBoard from './PlaybackBoard.svelte';
  import PuzzleMenu from './PuzzleMenu.svelte';
  import RatingChange from './RatingChange.svelte';
  import { isHomework, pointersOf, sayingOf } from './saying';
  import type { Solving } from './solving.svelte';
  import Stepper from './Stepper.svelte';
  import { words } from './words';

  let {
    solving,
    way,
    collection,
  }: { solving: Solving; way: Way; collection: Fetched<Collection | null> } = $props();

  let isMenuOpen = $state(false);

  const w = $derived(words());
  const { puzzle, ruling, playback } = $derived(solving);
  const { id, game, view, is_over: isOver } = $derived(puzzle);
  const list = $derived(collection.value);
  const heading = $derived.by(() => {
    const item = list?.items.find((it) => it.id === id) ?? puzzle.source;
    const usual = way.theme ? themeName(way.theme) : way.due === '' ? w.due : w.puzzles;
    return (item && itemTitle(item, list?.heading)) || puzzle.title || usual;
  });
  const back = $derived(
    way.in ? collectionPath(way.in) : way.theme ? themesPath(game) : hubPath(game),
  );
  const onward = $derived.by(() => {
    if (!way.in) return way.due === '' ? duePath(id) : nextPath(game, way.theme, id);
    const next = list && nextItem(list, id);
    return next ? puzzlePath(next.id, way) : back;
  });
  const isSet = $derived(isHomework(puzzle, solving.trouble));
  const mustRepeat = $derived(puzzle.mark === 'shown' && list?.heading.kind === 'ladder');

  // The next stage opens as this one is solved.
  $effect(() => {
    if (isOver) untrack(() => collection.refresh());
  });
</script>

<BoardLayout
  {heading}
  {back}
  saying={isSet ? w.inHomework : sayingOf(puzzle, ruling)}
  trouble={isSet ? null : solving.trouble}
>
  {#snippet standing()}
    {#if puzzle.solver_rating}<RatingChange
        rating={puzzle.solver_rating}
        change={puzzle.rating_change}
      />{/if}
    <IconButton icon="more" label={w.more} onclick={() => (isMenuOpen = true)} />
  {/snippet}
  {#snippet board()}
    <PlaybackBoard
      {game}
      side={puzzle.side}
      {playback}
      canMove={solving.canMove && !isSet}
      before={puzzle.last}
      pointers={solving.canMove ? pointersOf(puzzle) : []}
      onmove={(move) => solving.move(move)}
    />
  {/snippet}
  {#snippet buttons()}
    {#if isSet}
      <a class="button" href={onward}>{w.skip}</a>
      <a class="button primary" href="/">{w.toHomework}</a>
    {:else if isOver}
      <Stepper
        count={playback.count}
        length={playback.view.moves.length}
        onshow={(count) => playback.show(view, count)}
      />
      <button class={['button', { primary: mustRepeat }]} onclick={() => solving.again()}>
        {w.again}
      </button>
      {#if !mustRepeat}<a class="button primary" href={onward}>{w.next}</a>{/if}
    {:else}
      {#if ruling?.kind === 'wrong'}
        <button class="button primary" onclick={() => solving.takeBack()}>{w.takeBack}</button>
      {:else}
        <button class="button" disabled={puzzle.hints_left === 0} onclick={() => solving.hint()}>
          {puzzle.hints_left === 1 ? w.showMove : w.hint}
        </button>
      {/if}
      <button class="button" onclick={() => solving.giveUp()}>{w.showAnswer}</button>
    {/if}
  {/snippet}
  {#snippet more()}
    {#if !isOver && !isSet}<TypedMove {game} onmove={(text) => solving.move(text)} />{/if}
    {#if isOver && puzzle.rating}<p class="quiet">{w.difficulty(puzzle.rating)}</p>{/if}
  {/snippet}
</BoardLayout>

{#if isMenuOpen}<PuzzleMenu {puzzle} {onward} onclose={() => (isMenuOpen = false)} />{/if}
