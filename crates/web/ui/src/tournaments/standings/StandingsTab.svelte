<!-- The standings of players and of teams, and the crosstable. -->
<script lang="ts">
  import type { TieBreak } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import type { Field } from '../field';
  import { isWide } from '../screen';
  import Scroller from '../Scroller.svelte';
  import Searched from '../Searched.svelte';
  import { crosstable } from './crosstable';
  import GamesDialog from './GamesDialog.svelte';
  import { countingRules } from './rules';
  import StandingsTable from './StandingsTable.svelte';
  import TeamTable from './TeamTable.svelte';
  import { words } from './words';
  import WorkingDialog from './WorkingDialog.svelte';

  const VIEWS = ['players', 'teams', 'crosstable'] as const;

  let { field }: { field: Field } = $props();
  let view = $state<(typeof VIEWS)[number]>('players');
  let pressed = $state<{ number: number; tieBreak: TieBreak | null } | null>(null);
  const w = $derived(words());
  const { tournament } = $derived(field);
  const { standings, teams, plan } = $derived(tournament);
  const entrant = $derived(field.at(pressed?.number ?? null));
  const withGames = $derived(view === 'crosstable');
  const onclose = () => (pressed = null);
</script>

<div class="views">
  <Choice
    legend={w.view}
    options={VIEWS.filter((it) => it !== 'teams' || field.hasTeams)}
    label={(it) => w.views[it]}
    value={view}
    onchange={(it) => (view = it)}
  />
</div>
{#if view === 'teams'}
  <Scroller label={w.views.teams}><TeamTable {field} rows={teams} /></Scroller>
  <p class="quiet">{w.teamRules[plan.team_order ?? 'points'](plan.team_size ?? 0)}</p>
{:else}
  <Searched items={standings} matches={(it, text) => field.matches(it.number, text)}>
    {#snippet children(rows)}
      <Scroller label={w.views[view]}>
        <StandingsTable
          {field}
          {rows}
          {withGames}
          wide={isWide.current && !withGames}
          onpress={({ number }, tieBreak) => (pressed = { number, tieBreak })}
        />
      </Scroller>
    {/snippet}
  </Searched>
  {#if withGames}<p class="quiet">{crosstable(field).key}</p>{/if}
  <p class="quiet">{w.pressHelp} {countingRules(tournament)}</p>
{/if}

{#if entrant && pressed?.tieBreak && tournament.system !== 'arena'}
  <WorkingDialog {field} {entrant} tieBreak={pressed.tieBreak} {onclose} />
{:else if entrant}
  <GamesDialog {field} {entrant} {onclose} />
{/if}

<style>
  .views :global(legend) {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
