<!-- What every task has round its board: the strip of tasks, giving up, and the way on. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { workPath } from '../../classes/paths';
  import Confirm from '../../kit/Confirm.svelte';
  import BoardLayout, { type Saying } from '../../puzzles/BoardLayout.svelte';
  import { nextTask } from '../progress';
  import { words } from '../words';
  import TaskStrip from './TaskStrip.svelte';
  import type { Work } from './work';

  interface Props {
    work: Work;
    saying: Saying;
    trouble?: unknown;
    standing?: Snippet;
    board: Snippet;
    /** The task's own buttons. */
    actions?: Snippet;
    choices?: Snippet;
    /** Under the buttons, where there is room. */
    aside?: Snippet;
    ongiveup?(): Promise<unknown>;
  }

  let {
    work,
    trouble,
    actions,
    aside,
    ongiveup = () => work.send({ kind: 'give_up' }),
    ...rest
  }: Props = $props();

  let isAsking = $state(false);
  let refusal = $state.raw<unknown>(null);

  const w = $derived(words());
  const { card, cells } = $derived(work.sheet);
  const next = $derived(nextTask(cells, work.place));

  // Whatever the task says next takes the refusal's place.
  $effect(() => {
    void rest.saying;
    refusal = null;
  });
</script>

<BoardLayout heading={card.title} back={workPath(card.id)} trouble={refusal ?? trouble} {...rest}>
  {#snippet strip()}<TaskStrip sheet={work.sheet} current={work.place} />{/snippet}
  {#snippet buttons()}
    {#if !work.isOver}<button class="button" onclick={() => (isAsking = true)}>
        {w.giveUp}
      </button>{/if}
    {@render actions?.()}
    {#if work.isOver}
      <a class="button primary" href={workPath(card.id, next)}>
        {next === undefined ? w.finish : w.next}
      </a>
    {/if}
  {/snippet}
  {#snippet more()}
    {@render aside?.()}
    {#if card.note}<p class="quiet">{card.note}</p>{/if}
  {/snippet}
</BoardLayout>

{#if isAsking && !work.isOver}
  <Confirm
    question={w.givingUp}
    onyes={() => ongiveup().catch((error: unknown) => (refusal = error))}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  p {
    overflow-wrap: break-word;
    white-space: pre-line;
  }
</style>
