<!-- One class in a list, with what a pupil or an applicant can do about it. -->
<script lang="ts">
  import { post } from '../api/http';
  import type { ClassCard } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import ClassFacts from './ClassFacts.svelte';
  import { className } from './naming';
  import { classPath, followPath } from './paths';
  import { cardsHeldFor } from './pupils/enrolment.svelte';
  import { words } from './words';

  let { card, onchange }: { card: ClassCard; onchange(): unknown } = $props();
  let isLeaving = $state(false);
  const held = $derived(cardsHeldFor(card.id));
  const w = $derived(words().card);

  async function leave() {
    await post('/app/classes/{id}/leave', { id: card.id });
    isLeaving = false;
    await onchange();
  }
</script>

<div class="class grow">
  <div class="about">
    <p class="name">
      {#if card.you === 'teacher'}
        <a href={classPath(card.id)}>{className(card)}</a>
      {:else}
        <b>{className(card)}</b>
      {/if}
      {#if card.archived}<span class="tag">{w.archived}</span>{/if}
      {#if card.live}<span class="tag alarm">{w.live}</span>{/if}
      {#if held > 0}<span class="tag alarm">{w.heldCards(held)}</span>{/if}
    </p>
    <ClassFacts {card} />
  </div>
  {#if card.you === 'applicant'}
    <Form action={w.withdraw} onsend={leave} />
  {:else if card.you === 'pupil'}
    {#if card.live}<a class="button primary" href={followPath(card.id)}>{w.follow}</a>{/if}
    {#if card.may_leave}
      <button class="button" onclick={() => (isLeaving = true)}>{w.leave}</button>
    {/if}
  {/if}
</div>

{#if isLeaving}
  <Dialog title={className(card)} narrow onclose={() => (isLeaving = false)}>
    <Form action={w.leave} main onsend={leave}><p>{w.leaveText}</p></Form>
  </Dialog>
{/if}

<style>
  .class,
  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  .about {
    position: relative;
    flex: 1 1 12rem;
    min-width: 0;
    padding: 4px 0;
    overflow-wrap: anywhere;
  }

  a:not(.button),
  b {
    font-size: 1.1rem;
    font-weight: 600;
    text-decoration: none;
  }

  /* The whole row is the link. */
  .name a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
