<!-- Enters a pasted or uploaded roster, all of it or none. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Refusal } from '../../api/http';
  import { explain, Worded } from '../../api/refusals';
  import type { Tournament } from '../../api/types';
  import Dialog from '../../kit/Dialog.svelte';
  import Form from '../../kit/Form.svelte';
  import Switch from '../../kit/Switch.svelte';
  import RosterInput from '../../roster/RosterInput.svelte';
  import type { Followed } from '../followed.svelte';
  import { EntrantRoster } from './entrant-roster.svelte';
  import { faultsOf, readRating, refusedLine } from './lines';
  import RosterPreview from './RosterPreview.svelte';
  import { words } from './words';

  interface Props {
    tournament: Tournament;
    followed: Followed;
    onclose(): void;
  }

  let { tournament, followed, onclose }: Props = $props();
  const list = new EntrantRoster();
  let matches = $state(untrack(() => Boolean(tournament.plan.online || tournament.plan.class)));
  const w = $derived(words());
  const faults = $derived(faultsOf(list.lines, tournament.standings));
  /** Passing over those who are in lets a roster that has grown be brought again. */
  const fresh = $derived(list.lines.filter((_, index) => faults[index] !== 'entered'));

  async function send() {
    const wrong = faults.findIndex((fault) => fault && fault !== 'entered');
    const [line, fault] = [list.lines[wrong], faults[wrong]];
    if (line && fault) throw new Worded(w.refused(line.name, w.faults[fault](line.rating)));
    const entrants = fresh.map(({ name, team, rating }) => ({
      name,
      team,
      rating: readRating(rating),
    }));
    try {
      await followed.send({ type: 'enter', entrants, match_accounts: matches });
    } catch (error) {
      const refused = error instanceof Refusal && entrants[refusedLine(error.message) ?? -1];
      throw refused ? new Worded(w.refused(refused.name, explain(error))) : error;
    }
    onclose();
  }
</script>

<Dialog title={w.roster} {onclose}>
  <p class="quiet">{w.rosterHelp}</p>
  <RosterInput roster={list.roster} example={w.example}>
    {#snippet preview()}<RosterPreview {list} {faults} />{/snippet}
  </RosterInput>
  {#if list.lines.length > 0}
    <Switch label={w.matchAccounts} hint={w.matchAccountsHint} bind:checked={matches} />
  {/if}
  {#snippet footer()}
    <fieldset class="grow" disabled={fresh.length === 0}>
      {#key list.lines}<Form action={w.enterAll(fresh.length)} main onsend={send} />{/key}
    </fieldset>
  {/snippet}
</Dialog>

<style>
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
    overflow-wrap: anywhere;
  }
</style>
