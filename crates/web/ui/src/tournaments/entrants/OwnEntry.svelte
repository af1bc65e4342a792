<!-- Our own part in a tournament: entering it, our board, sitting out and leaving. -->
<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { tablePath } from '../../shell/paths';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { byeRounds, isClosed, takesEntries } from '../stage';
  import { words as shared } from '../words';
  import Byes from './Byes.svelte';
  import JoinForm from './JoinForm.svelte';
  import { situation } from './situation';
  import { words } from './words';

  let { field, followed, code }: { field: Field; followed: Followed; code?: string } = $props();
  let open = $state<'join' | 'byes' | null>(null);
  const w = $derived(words());
  const { tournament, own } = $derived(field);
  const { you, plan, rounds } = $derived(tournament);
  const isRunningArena = $derived(tournament.system === 'arena' && rounds.length > 0);
  const mayAskBye = $derived(byeRounds(tournament).length > 0);
  const onclose = () => (open = null);
</script>

{#if own}
  <section class={['card', { called: you.table }]} aria-label={w.yourEntry}>
    <div class="text">
      <p role="status">{situation(field, own)}</p>
      {#if !own.confirmed}<p class="quiet">{w.confirmHelp}</p>{/if}
      {#if own.byes}<p class="quiet">
          {w.sitsOut(shared().list(own.byes.map(({ round }) => String(round))))}
        </p>{/if}
    </div>
    <div class="buttons">
      {#if you.table}<a class="button primary" href={tablePath(you.table)}>{w.toBoard}</a>{/if}
      {#if isClosed(tournament)}
        <!-- Nothing is left to do. -->
      {:else if own.withdrawn}
        <CommandButton
          {followed}
          primary
          label={isRunningArena ? w.resume : w.comeBack}
          command={{ type: 'join' }}
        />
      {:else}
        {const command = $derived({ type: 'withdraw', entrant: own.entrant } as const)}
        {#if !own.confirmed}<CommandButton
            {followed}
            primary
            label={w.confirm}
            command={{ type: 'join' }}
          />{/if}
        {#if mayAskBye}<button class="button" onclick={() => (open = 'byes')}>{w.byes}</button>{/if}
        {#if isRunningArena}
          <CommandButton {followed} label={w.pause} {command} />
        {:else}
          <CommandButton
            {followed}
            label={w.withdraw}
            {command}
            question={{ title: w.withdraw, text: rounds.length > 0 ? w.withdrawText : w.leaveText }}
          />
        {/if}
      {/if}
    </div>
  </section>
{:else if takesEntries(tournament) && !(you.arbiter && rounds.length > 0)}
  <section class="card" aria-label={w.yourEntry}>
    <p class="text">
      {you.arbiter
        ? w.playToo
        : rounds.length > 0
          ? w.joinLate
          : w.invitations[code ? 'open' : (plan.access ?? 'open')]}
    </p>
    <button class={['button', { primary: !you.arbiter }]} onclick={() => (open = 'join')}>
      {w.join}
    </button>
  </section>
{/if}

{#if open === 'join' && !own}
  <Dialog title={w.join} narrow {onclose}>
    <JoinForm {tournament} {followed} {code} ondone={onclose} />
  </Dialog>
{:else if open === 'byes' && own && mayAskBye}
  <Dialog title={w.byes} narrow {onclose}><Byes {tournament} {followed} who={own} /></Dialog>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 16px;
    padding: 10px 10px 10px 16px;
  }

  .called {
    border-color: var(--accent);
    background: var(--accent-wash);
    font-weight: 600;
  }

  .text {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }

  .buttons:empty {
    display: none;
  }
</style>
