<!-- Lies on the board while a seat is open: the host gets the link, and a visitor may join. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { get } from '../api/http';
  import { acceptChallenge, declineChallenge, joinTable, sendCommand } from '../api/tables';
  import type { Seat, Snapshot } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { personName, playerName, seatOnOffer } from '../games/naming';
  import { otherSeat } from '../games/seats';
  import { words as hallWords } from '../hall/words';
  import Trouble from '../kit/Trouble.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import TableLink from './TableLink.svelte';
  import { words } from './words';

  let { table, seat }: { table: Snapshot; seat: Seat } = $props();
  let answering = $state(false);
  let trouble = $state.raw<unknown>(null);

  const w = $derived(words());
  const host = $derived(playerName(table, otherSeat(seat)));
  const invited = $derived(table.invited);
  const rival = $derived(invited && get('/api/v1/people/{id}', { id: invited }).catch(() => null));

  async function answer(deed: (table: string) => Promise<unknown>) {
    const { id } = table;
    answering = true;
    try {
      await club.ensureUser();
      await deed(id);
    } catch (error) {
      trouble = error;
    }
    answering = false;
  }

  const join = () => answer(invited ? acceptChallenge : joinTable);
  const sit = () => answer((id) => sendCommand(id, { type: 'sit' }));
  const decline = () => answer(declineChallenge);
</script>

{#snippet token()}
  <div class="token">
    <SideToken game={table.game} colour={table.seats[seat].side} look={preferences.look} />
  </div>
{/snippet}

<section class="card">
  {#if invited && invited !== club.user?.id}
    {@render token()}
    {#await rival then profile}
      <h2>{profile ? w.awaiting(personName(profile.person.name)) : w.reserved}</h2>
    {/await}
    <p class="quiet">{table.you.length > 0 ? w.awaitingHelp : w.reserved}</p>
  {:else if table.you.length > 0}
    <h2>{table.private ? w.invite : w.inTheHall}</h2>
    <TableLink help={table.private ? w.inviteHelp : w.inTheHallHelp} />
  {:else}
    {const [terms, side] = $derived(seatOnOffer(table, seat))}
    {@render token()}
    <h2>{invited ? hallWords().challenges(host) : w.invitedBy(host)}</h2>
    <p class="quiet">{terms}<br />{side}</p>
    <Trouble {trouble} />
    {#if invited}
      <button class="button primary" disabled={answering} onclick={join}>
        {hallWords().accept}
      </button>
      <button class="button" disabled={answering} onclick={decline}>{hallWords().decline}</button>
    {:else if table.private}
      <button class="button primary" disabled={answering} onclick={join}>{w.join}</button>
    {:else}
      <button class="button primary" disabled={answering} onclick={sit}>{hallWords().sit}</button>
    {/if}
  {/if}
</section>

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    width: min(23rem, 90%);
    max-height: 100%;
    padding: clamp(14px, 3vmin, 24px);
    overflow-y: auto;
    box-shadow: 0 10px 40px rgb(40 25 5 / 30%);
    text-align: center;
    transform: translate(-50%, -50%);
  }

  h2 {
    font-size: 1.15rem;
  }

  .token {
    --token-size: 52px;

    justify-self: center;
  }
</style>
