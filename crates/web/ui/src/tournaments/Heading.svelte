<!-- A tournament's name and terms, and the ways to share it, project it and change it. -->
<script lang="ts">
  import type { Tournament } from '../api/types';
  import Countdown from './Countdown.svelte';
  import { entrantName } from './field';
  import { moment, playOffText, termsOf } from './naming';
  import { editPath, projectorPath } from './paths';
  import ShareDialog from './ShareDialog.svelte';
  import { words } from './words';

  let { tournament }: { tournament: Tournament } = $props();
  let sharing = $state(false);
  const w = $derived(words());
  const { id, name, status, plan, organiser, standings, you } = $derived(tournament);
  const facts = $derived([
    ...termsOf(tournament),
    w.entrants(standings.length),
    ...(plan.starts_at && status === 'upcoming' ? [w.startsAt(moment(plan.starts_at))] : []),
    `${w.organiser} ${entrantName(organiser)}`,
  ]);
</script>

<div class="heading">
  <div class="text">
    <h1>
      {name} <span class={['tag', { alarm: status === 'running' }]}>{w.statuses[status]}</span>
    </h1>
    <p class="quiet">{facts.join(' · ')}</p>
    {#if plan.play_off}<p class="quiet">{playOffText(tournament)}</p>{/if}
    <Countdown {tournament} />
  </div>
  <div class="buttons">
    <button class="button" onclick={() => (sharing = true)}>{w.share}</button>
    <a class="button" href={projectorPath(id)}>{w.projector}</a>
    {#if you.arbiter}<a class="button" href={editPath(id)}>{w.settings}</a>{/if}
  </div>
</div>

{#if sharing}<ShareDialog {tournament} onclose={() => (sharing = false)} />{/if}

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    gap: 10px 20px;
  }

  .text {
    display: grid;
    flex: 1 1 24rem;
    gap: 4px;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  /* Chinese would otherwise break in the middle of a term. */
  p:first-of-type {
    word-break: keep-all;
  }

  .tag {
    vertical-align: middle;
  }

  .button {
    min-height: 36px;
    font-size: 0.9375rem;
  }
</style>
