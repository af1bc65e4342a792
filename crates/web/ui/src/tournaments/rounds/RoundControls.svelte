<!-- An arbiter's next step, and what else they can do to the round in hand. -->
<script lang="ts">
  import { Refusal } from '../../api/http';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { isForfeit, roundName } from '../naming';
  import { isClosed, lastRound, openBoards, roundToPair } from '../stage';
  import AddTimeDialog from './AddTimeDialog.svelte';
  import Impasse from './Impasse.svelte';
  import { words } from './words';

  let { field, followed }: { field: Field; followed: Followed } = $props();
  let addingTime = $state(false);
  /** The round that the club could not pair. */
  let stuck = $state(0);
  const w = $derived(words());
  const { tournament } = $derived(field);
  const { you, halted, ended, system } = $derived(tournament);
  const [last, next, open] = $derived([
    lastRound(tournament),
    roundToPair(tournament),
    openBoards(tournament),
  ]);
  const isArena = $derived(system === 'arena');
  const hasTables = $derived(last?.boards.some((board) => board.table));
  const isUnplayed = $derived(
    last?.boards.every(({ games }) => games.every((it) => isForfeit(it.result))),
  );
  const status = $derived.by(() => {
    if (open > 0) return w.open(open);
    if (isClosed(tournament)) return w.over;
    if (halted) return w.halted;
    if (isArena) return last ? w.arenaRuns : w.arenaWaits;
    return last ? w.complete : w.firstRound;
  });

  $effect(() => {
    if (!(followed.refusal instanceof Refusal) || followed.refusal.code !== 'no_pairing') return;
    stuck = next ?? 0;
    // Around an arbiter's own boards there may be no pairing, though the round has one.
    if (!you.draft) followed.refusal = null;
  });
</script>

{#if !you.draft}
  <section class="card" aria-label={w.controls}>
    <p role="status">{status}</p>
    <div class="buttons">
      {#if next !== null}
        <CommandButton
          {followed}
          primary
          label={isArena ? w.begin : w.pair(roundName(tournament, next))}
          command={{ type: 'pair', round: next, publish: isArena }}
        />
      {/if}
      {#if last}
        {const { round, paused } = $derived(last)}
        {#if paused || hasTables || (!isClosed(tournament) && (isArena || tournament.plan.break_seconds !== null))}
          <CommandButton
            {followed}
            primary={paused}
            label={paused ? w.resumeRound : w.pauseRound}
            command={{ type: 'pause', round, paused: !paused }}
          />
        {/if}
        {#if hasTables}<button class="button" onclick={() => (addingTime = true)}>
            {w.addTimeToAll}
          </button>{/if}
        {#if isUnplayed && !ended}
          <CommandButton
            {followed}
            label={w.takeBack.title}
            question={w.takeBack}
            command={{ type: 'take_back', round }}
          />
        {/if}
        {#if !isClosed(tournament) && (isArena || open === 0)}
          <CommandButton
            {followed}
            label={w.end.title}
            question={isArena ? w.endArena : w.end}
            command={{ type: 'end' }}
          />
        {/if}
      {/if}
      {#if ended && (tournament.ends_at ?? Infinity) > Date.now()}
        <CommandButton {followed} label={w.reopen} command={{ type: 'reopen' }} />
      {/if}
    </div>
  </section>
{/if}
{#if next !== null && ((halted && !you.draft) || stuck === next)}
  <Impasse {field} {followed} round={next} ondone={() => (stuck = 0)} />
{/if}
{#if addingTime && last}
  <AddTimeDialog {field} {followed} round={last.round} onclose={() => (addingTime = false)} />
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    min-height: 64px;
    padding: 10px 14px;
  }

  p {
    flex: 1 1 10rem;
  }
</style>
