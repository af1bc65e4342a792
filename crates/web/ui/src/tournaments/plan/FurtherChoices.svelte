<!-- The choices that have a good default, folded away by subject. -->
<script lang="ts">
  import type { Tournament } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import Folded from '../../kit/Folded.svelte';
  import Switch from '../../kit/Switch.svelte';
  import ClockTimes from '../../new-game/ClockTimes.svelte';
  import Duration from '../../new-game/Duration.svelte';
  import RuleChoices from '../../new-game/RuleChoices.svelte';
  import { usualTieBreaks, usualWait, type Choices } from './choices';
  import Count from './Count.svelte';
  import TieBreakOrder from './TieBreakOrder.svelte';
  import { words } from './words';

  const NO_OPPONENT = ['zero', 'own_points'] as const;
  const TEAM_ORDERS = ['points', 'ranks'] as const;

  let { tournament, choices = $bindable() }: { tournament?: Tournament; choices: Choices } =
    $props();
  const w = $derived(words());
  const { game, system } = $derived(choices);
  const order = $derived(choices.tie_breaks ?? usualTieBreaks(game, system));

  /** A browser cannot point out a wrong value that is folded away. */
  function unfold({ target }: Event) {
    if (target instanceof Element) target.closest('details')?.setAttribute('open', '');
  }
</script>

<div oninvalidcapture={unfold}>
  <Folded label={w.folds.rules}>
    {#if !tournament?.rounds.length}<RuleChoices {game} bind:setup={choices} />{/if}
    <ClockTimes bind:clock={choices.clock} />
    {#if system === 'knockout' && !tournament?.rounds.length}
      <fieldset>
        <legend>{w.playOffClock}</legend>
        <ClockTimes bind:clock={choices.play_off_clock} />
      </fieldset>
    {/if}
  </Folded>
  <Folded label={w.folds.running}>
    {#if system !== 'arena'}
      <Switch label={w.automatic} hint={w.automaticHint} bind:checked={choices.automatic} />
      {#if choices.automatic}
        <Duration label={w.break} withMinutes bind:seconds={choices.break_seconds} />
      {/if}
    {/if}
    <div>
      <Duration
        label={w.wait}
        withMinutes
        bind:seconds={
          () => choices.wait_seconds ?? usualWait(system), (it) => (choices.wait_seconds = it)
        }
      />
      <p class="quiet">{w.waitHint}</p>
    </div>
    <div>
      <Duration label={w.delay} withMinutes bind:seconds={choices.delay_seconds} />
      <p class="quiet">{w.delayHint}</p>
    </div>
  </Folded>
  {#if system === 'swiss' || system === 'round_robin'}
    <Folded label={w.folds.tieBreaks}>
      <TieBreakOrder {game} {order} onchange={(it) => (choices.tie_breaks = it)} />
      {#if order.includes('brightwell')}
        <Count label={w.brightwell} min={0} max={100} bind:value={choices.brightwell} />
      {/if}
      <Choice
        legend={w.noOpponent}
        options={NO_OPPONENT}
        label={(it) => w.noOpponents[it]}
        value={choices.no_opponent}
        onchange={(it) => (choices.no_opponent = it)}
      />
    </Folded>
  {/if}
  <Folded label={w.folds.teams}>
    {#if system === 'swiss'}<Switch label={w.teamsApart} bind:checked={choices.teams_apart} />{/if}
    <Count label={w.teamSize} min={1} max={100} bind:value={choices.team_size} />
    <Choice
      legend={w.teamOrder}
      options={TEAM_ORDERS}
      label={(it) => w.teamOrders[it]}
      value={choices.team_order}
      onchange={(it) => (choices.team_order = it)}
    />
  </Folded>
</div>

<style>
  div :global(details[open]) {
    margin-bottom: 14px;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
    font-weight: 600;
  }
</style>
