<!-- The pairings and results of one round, and for arbiters the running of the rounds. -->
<script lang="ts">
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { roundName } from '../naming';
  import { printPath } from '../paths';
  import { words as shared } from '../words';
  import BoardList from './BoardList.svelte';
  import DraftEditor from './DraftEditor.svelte';
  import RoundControls from './RoundControls.svelte';
  import { words } from './words';

  let { field, followed }: { field: Field; followed: Followed } = $props();
  /** An earlier round that has been turned to, until a later one is paired. */
  let turned = $state({ to: 0, among: 0 });
  const w = $derived(words());
  const { tournament } = $derived(field);
  const { draft, arbiter } = $derived(tournament.you);
  const all = $derived([...tournament.rounds, ...(draft ? [draft] : [])]);
  const round = $derived(all[(turned.among === all.length ? turned.to : all.length) - 1]);
</script>

{#if arbiter}<RoundControls {field} {followed} />{/if}
{#if !round}
  <p class="empty">{w.none}</p>
{:else}
  <div class="buttons">
    {#if all.length > 1}
      <select
        class="field"
        aria-label={shared().heads.round}
        bind:value={() => round.round, (to) => (turned = { to, among: all.length })}
      >
        {#each all as it (it.round)}<option value={it.round}>
            {roundName(tournament, it.round)}
          </option>{/each}
      </select>
    {:else}
      <h2>{roundName(tournament, round.round)}</h2>
    {/if}
    {#if round === draft}<span class="tag alarm">{w.draft}</span>{/if}
    {#if round.paused}<span class="tag alarm">{w.paused}</span>{/if}
    {#if round.by_hand}<span class="tag">{w.byHand}</span>{/if}
    {#if round !== draft}
      <a class="button bare" href={printPath(tournament.id, 'boards', round.round)}>
        {shared().tabs.files}
      </a>
    {/if}
  </div>
  {#key round.round}
    {#if round === draft}
      <DraftEditor {field} {followed} draft={round} />
    {:else if round.boards.length === 0}
      <p class="empty">{w.noGames}</p>
    {:else}
      <BoardList {field} {followed} {round} />
    {/if}
  {/key}
{/if}

<style>
  .buttons {
    align-items: center;
  }

  h2 {
    font-size: 1.1rem;
  }

  select {
    font-weight: 600;
  }

  a {
    margin-left: auto;
  }
</style>
