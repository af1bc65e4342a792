<!-- One of a tournament's papers as it will be printed, under the choices of what to print. -->
<script lang="ts">
  import LinkTabs from '../../kit/LinkTabs.svelte';
  import Page from '../../kit/Page.svelte';
  import { tournamentPath } from '../../shell/paths';
  import { router } from '../../shell/router.svelte';
  import type { Field } from '../field';
  import { roundName } from '../naming';
  import { printPath, SHEETS, type Sheet } from '../paths';
  import Count from '../plan/Count.svelte';
  import { words as roundWords } from '../rounds/words';
  import { words as shared } from '../words';
  import ByBoard from './ByBoard.svelte';
  import ByName from './ByName.svelte';
  import Certificates from './Certificates.svelte';
  import Paper from './Paper.svelte';
  import RankedSheet from './RankedSheet.svelte';
  import Slips from './Slips.svelte';
  import { words } from './words';

  let { field, sheet }: { field: Field; sheet: Sheet } = $props();
  let [players, teams] = $state([3, 0]);
  const w = $derived(words());
  const { tournament } = $derived(field);
  const { id, rounds } = $derived(tournament);
  const asked = $derived(rounds[Number(new URLSearchParams(router.query).get('round')) - 1]);
  const round = $derived(asked ?? rounds[rounds.length - 1]);
  const isOfRound = $derived(sheet === 'boards' || sheet === 'names' || sheet === 'slips');
  const tabs = $derived(
    SHEETS.map((it) => ({
      name: shared().sheets[it],
      href: printPath(id, it, asked?.round),
      current: it === sheet,
    })),
  );
</script>

<Page width="70rem">
  <div class="unprinted choices">
    <LinkTabs label={shared().paper} {tabs} />
    <div class="buttons">
      {#if round}<button class="button primary" onclick={() => print()}>{w.print}</button>{/if}
      {#if round && isOfRound}
        <select
          class="field"
          aria-label={shared().heads.round}
          bind:value={() => round.round, (it) => router.rewrite(printPath(id, sheet, it))}
        >
          {#each rounds as it (it.round)}<option value={it.round}>
              {roundName(tournament, it.round)}
            </option>{/each}
        </select>
      {:else if round && sheet === 'certificates'}
        <Count label={w.players} min={0} max={9999} bind:value={players} />
        {#if field.hasTeams}<Count label={w.teams} min={0} max={9999} bind:value={teams} />{/if}
      {/if}
      <a class="button bare" href={tournamentPath(id)}>{shared().back}</a>
    </div>
    {#if sheet === 'certificates' && tournament.status !== 'over'}<p class="trouble">
        {w.notOver}
      </p>{/if}
  </div>
  {#if !round}
    <p class="empty">{roundWords().none}</p>
  {:else if sheet === 'standings' || sheet === 'crosstable'}
    <RankedSheet {field} withGames={sheet === 'crosstable'} />
  {:else if sheet === 'certificates'}
    <Paper><Certificates {field} {players} {teams} /></Paper>
  {:else if sheet === 'slips'}
    <Paper><Slips {field} {round} /></Paper>
  {:else}
    <Paper {tournament} title="{roundName(tournament, round.round)} · {shared().sheets[sheet]}">
      {#if sheet === 'boards'}<ByBoard {field} {round} />{:else}<ByName {field} {round} />{/if}
    </Paper>
  {/if}
</Page>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  .buttons {
    align-items: center;
    gap: 8px 16px;
  }

  a {
    margin-left: auto;
  }
</style>
