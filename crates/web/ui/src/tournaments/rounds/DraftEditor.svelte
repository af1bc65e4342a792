<!-- The next round before it is published. Tapping two players has them change places. -->
<script lang="ts">
  import type { RoundView } from '../../api/types';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { roundName } from '../naming';
  import Searched from '../Searched.svelte';
  import { words as shared } from '../words';
  import { boardsOf, swapped, unpaired } from './draft';
  import { breaksRule, notesOn } from './notes';
  import PickedPlayer from './PickedPlayer.svelte';
  import Player from './Player.svelte';
  import { words } from './words';

  let { field, followed, draft }: { field: Field; followed: Followed; draft: RoundView } = $props();
  let picked = $state<number | null>(null);
  const w = $derived(words());
  const { round, outdated } = $derived(draft);
  const isSwiss = $derived(field.tournament.system === 'swiss');
  const boards = $derived(boardsOf(draft));
  const left = $derived(isSwiss ? unpaired(draft, field.inOrder) : []);
  const doubt = $derived(left.length > 0 ? w.publishWithout(left.length) : outdated && w.outdated);

  function pick(number: number) {
    const [earlier, meets] = [picked, boards.find((it) => [it.first, it.second].includes(number))];
    // Only in a Swiss round can who meets whom be changed.
    const swaps =
      earlier !== null &&
      earlier !== number &&
      (isSwiss || [meets?.first, meets?.second].includes(earlier));
    if (swaps && followed.busy) return;
    picked = swaps || earlier === number ? null : number;
    if (swaps)
      void followed.attempt({ type: 'rearrange', round, boards: swapped(boards, earlier, number) });
  }
</script>

{#snippet seat(number: number)}
  <button class="button seat" aria-pressed={picked === number} onclick={() => pick(number)}>
    <Player {field} {number} {round} />
  </button>
{/snippet}

<p class="quiet">{isSwiss ? w.draftHelp : w.fixedDraftHelp}</p>
{#if outdated}<p class="trouble" role="alert">{w.outdated}</p>{/if}
<div class="buttons">
  <CommandButton
    {followed}
    primary={!outdated}
    label={w.publish}
    command={{ type: 'pair', round, as_drafted: Boolean(doubt) }}
    question={doubt ? { title: roundName(field.tournament, round), text: doubt } : undefined}
  />
  <CommandButton
    {followed}
    primary={outdated}
    label={w.pairAgain}
    command={{ type: 'pair', round, publish: false }}
    question={draft.by_hand ? { title: w.pairAgain, text: w.losesChanges } : undefined}
  />
  <CommandButton
    {followed}
    label={w.discard}
    command={{ type: 'take_back', round }}
    question={draft.by_hand ? { title: w.discard, text: w.losesChanges } : undefined}
  />
</div>
{#if left.length > 0}
  <section class="card" aria-label={w.unpaired}>
    <p><b>{w.unpaired}</b> <span class="quiet">{w.unpairedHelp}</span></p>
    <div class="left">
      {#each left as number (number)}{@render seat(number)}{/each}
    </div>
    <div>
      <CommandButton
        {followed}
        label={w.pairTheRest}
        command={{ type: 'pair', round, boards, publish: false }}
      />
    </div>
  </section>
{/if}
<Searched
  items={draft.boards}
  matches={(it, text) => field.matches(it.first, text) || field.matches(it.second, text)}
>
  {#snippet children(shown)}
    <ol class="rows card" aria-label={w.boards}>
      {#each shown as board (board.board)}
        <li>
          <span class="number quiet">{board.bye ? '' : board.board}</span>
          {@render seat(board.first)}
          {#if board.second !== null}
            {@render seat(board.second)}
          {:else if board.bye}
            <span class="quiet">{shared().byes[board.bye]}</span>
          {/if}
          {#if board.notes}
            <p class={breaksRule(board) ? 'trouble' : 'quiet'}>{notesOn(field, board).join(' ')}</p>
          {/if}
          {#if !board.bye && board.online !== field.tournament.plan.online}
            <p><span class="tag">{board.online ? shared().online : shared().realBoards}</span></p>
          {/if}
        </li>
      {/each}
    </ol>
  {/snippet}
</Searched>
{#if picked !== null}
  <PickedPlayer {field} {followed} {draft} player={picked} ondone={() => (picked = null)} />
{/if}

<style>
  section {
    display: grid;
    gap: 10px;
    padding: 12px 14px;
    border-color: var(--accent);
  }

  .left {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 6px;
  }

  .rows > li {
    display: grid;
    grid-template-columns: 28px repeat(2, minmax(0, 1fr));
    gap: 4px 6px;
    padding: 6px 8px 6px 4px;
  }

  .number {
    text-align: center;
  }

  li p {
    grid-column: 2 / -1;
  }

  .seat {
    display: block;
    height: 100%;
    padding: 5px 10px;
    text-align: left;
  }

  .button.seat[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
