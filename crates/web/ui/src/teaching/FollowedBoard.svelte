<!-- The page of a lesson that a pupil is shown, and what is asked of them on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import type { PageView } from '../api/types';
  import Board from '../board/Board.svelte';
  import { mustPass } from '../games/position';
  import Trouble from '../kit/Trouble.svelte';
  import { words as kitWords } from '../kit/words';
  import { preferences } from '../settings/preferences.svelte';
  import HelpLink from '../shell/HelpLink.svelte';
  import { playSound } from '../sound/effects';
  import { words as tableWords } from '../table/words';
  import AnswerLayer from './AnswerLayer.svelte';
  import AnswerList from './AnswerList.svelte';
  import Comment from './Comment.svelte';
  import type { Following } from './following.svelte';
  import LessonLayout from './LessonLayout.svelte';
  import { boardOf, pageName } from './position';
  import Standing from './Standing.svelte';
  import ToClass from './ToClass.svelte';
  import { words } from './words';

  let { id, following, page }: { id: string; following: Following; page: PageView } = $props();

  let preview = $state<string | null>(null);

  const w = $derived(words());
  const { game, view, question, mover } = $derived(page);
  const { answer } = $derived(following);
  const shown = $derived(boardOf(page));
  const isOurs = $derived(mover !== null && mover.id === club.user?.id);
  const mayMove = $derived(question?.is_open || (isOurs && !following.unsentMove));
  /** A move that will be refused is not drawn while it is on its way. */
  const drawn = $derived(view?.legal.some(({ move }) => move === answer) || !question?.is_open);

  $effect(() => {
    if (isOurs) untrack(() => playSound('offer', preferences.soundVolume));
  });
</script>

<LessonLayout {page}>
  {#snippet head()}
    <ToClass {id} />
    <h1 class="grow one-line">{pageName(page)}</h1>
    <HelpLink />
  {/snippet}
  {#snippet board()}
    {#key game}
      <Board
        {...shown}
        mover={mayMove ? view?.turn : null}
        confirmTaps={preferences.confirmTaps}
        bind:preview
        onmove={(move) => following.move(move)}
      >
        {#snippet overlay(grid)}
          {#if question && drawn}
            <AnswerLayer {grid} cells={shown.cells} {question} own={answer} />
          {/if}
        {/snippet}
      </Board>
    {/key}
  {/snippet}
  {#snippet panel()}
    {#if club.lost}<p class="trouble" role="alert">{w.reconnecting}</p>{/if}
    {#if view}<Standing {game} {view} />{/if}
    <div class={{ asked: mayMove }} role="status">
      {#if question?.is_open && following.isSending}
        <h2>{kitWords().sending}</h2>
      {:else if question?.is_open}
        <h2>{answer ? w.answerIn : w.question} <span class="unseen">{answer}</span></h2>
        <p class="quiet">{answer ? w.changeHelp : w.answerHelp}</p>
      {:else if mover}
        <h2>{isOurs ? w.yourMove : w.handedTo(mover.name)}</h2>
      {/if}
    </div>
    <Trouble trouble={following.trouble} />
    {#if mayMove && view && mustPass(view)}
      <button class="button" onclick={() => following.move('pass')}>
        {tableWords().actions.pass}
      </button>
    {/if}
    {#if question && !question.is_open}<AnswerList counts={question.counts} own={answer} />{/if}
    <Comment text={page.comment} />
  {/snippet}
</LessonLayout>

<style>
  h1 {
    font-size: 1em;
  }

  .asked {
    padding: 0.4em 0.6em;
    border-radius: var(--radius-small);
    background: var(--accent-wash);
  }

  .asked h2 {
    color: var(--accent);
  }
</style>
