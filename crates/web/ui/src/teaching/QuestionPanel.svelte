<!-- A question to the class: who has yet to answer, and once it is closed who chose what. -->
<script lang="ts">
  import type { BoardCommand, Follower, Question } from '../api/types';
  import IconButton from '../kit/IconButton.svelte';
  import AnswerList from './AnswerList.svelte';
  import { words } from './words';

  interface Props {
    question: Question;
    pupils: Follower[];
    oncommand(command: BoardCommand): void;
  }

  let { question, pupils, oncommand }: Props = $props();

  const w = $derived(words());
  const awaited = $derived(pupils.filter(({ answer }) => answer === null));
  const namesOf = (online: boolean) =>
    w.names(awaited.filter((it) => it.online === online).map(({ name }) => name));
</script>

<div class="title">
  <div class="grow">
    {#if question.is_open}<h2>{w.question}</h2>{/if}
    <p role="status">{w.answered(pupils.length - awaited.length, pupils.length)}</p>
  </div>
  {#if question.is_open}
    <button class="button primary" onclick={() => oncommand({ type: 'reveal' })}>{w.reveal}</button>
  {/if}
  <IconButton icon="close" label={w.dismiss} onclick={() => oncommand({ type: 'dismiss' })} />
</div>
{#if !question.is_open}
  <AnswerList
    counts={question.counts}
    {pupils}
    onplay={(move) => oncommand({ type: 'move', move })}
  />
{:else}
  {#if namesOf(true)}<p class="quiet">{w.awaited(namesOf(true))}</p>{/if}
  {#if namesOf(false)}<p class="quiet">{w.absent(namesOf(false))}</p>{/if}
{/if}

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }

  h2 {
    color: var(--accent);
  }

  .primary {
    min-height: max(42px, 2.2em);
  }
</style>
