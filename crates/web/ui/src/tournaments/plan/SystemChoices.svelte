<!-- How many games make a round or a match, and how a level match is settled. -->
<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { words as shared } from '../words';
  import type { Choices } from './choices';
  import { words } from './words';

  const PAIRS = [0, 1, 2, 3, 4, 5];
  const DECIDERS = ['armageddon', 'sudden_death', 'higher_seed'] as const;

  let { choices = $bindable() }: { choices: Choices } = $props();
  const w = $derived(words());
  const { pairs, decider } = $derived(choices.play_off);
</script>

{#if choices.system === 'round_robin'}
  <Switch label={shared().twoCycles} hint={w.twoCyclesHint} bind:checked={choices.double} />
{:else if choices.system !== 'arena'}
  <Switch label={shared().twoGames} hint={w.twoGamesHint} bind:checked={choices.double} />
{/if}
{#if choices.system === 'knockout'}
  <Choice
    legend={w.pairs}
    options={PAIRS}
    label={String}
    value={pairs}
    onchange={(it) => (choices.play_off.pairs = it)}
  />
  <Choice
    legend={w.decider}
    options={DECIDERS}
    label={(it) => shared().deciders[it].name}
    hint={shared().playOff(pairs, shared().deciders[decider].gist)}
    value={decider}
    onchange={(it) => (choices.play_off.decider = it)}
  />
  <Switch label={w.thirdPlace} bind:checked={choices.third_place} />
{/if}
