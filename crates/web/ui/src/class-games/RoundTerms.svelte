<!-- How a round is paired, and what is played in it. -->
<script lang="ts">
  import type { Draft } from '../editor/draft';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Folded from '../kit/Folded.svelte';
  import Switch from '../kit/Switch.svelte';
  import ClockChoice from '../new-game/ClockChoice.svelte';
  import ClockTimes from '../new-game/ClockTimes.svelte';
  import LevelChoice from '../new-game/LevelChoice.svelte';
  import RatedSwitch from '../new-game/RatedSwitch.svelte';
  import RuleChoices from '../new-game/RuleChoices.svelte';
  import { words as newGameWords } from '../new-game/words';
  import { barToRating, BEGINNERS, PAIRINGS, withGame, type RoundChoices } from './round';
  import StartChoice, { type Source } from './StartChoice.svelte';
  import { words } from './words';

  interface Props {
    id: string;
    choices: RoundChoices;
    source: Source;
    start: Draft | null;
  }

  let { id, choices = $bindable(), source = $bindable(), start = $bindable() }: Props = $props();
  const w = $derived(words());
  const isSimul = $derived(choices.by === 'simul');

  function startFrom(position: Draft | null, rule?: string) {
    start = position;
    if (!position) return;
    choices = withGame(choices, position.game);
    if (rule) choices.setup.rule = rule;
  }
</script>

<Choice
  legend={w.pairing}
  options={PAIRINGS}
  label={(it) => w.pairings[it].name}
  hint={w.pairings[choices.by].hint}
  value={choices.by}
  onchange={(by) => (choices.by = by)}
/>
{#if !start}
  <Choice
    legend={w.game}
    options={GAMES}
    label={(game) => gameWords().games[game]}
    value={choices.game}
    onchange={(game) => (choices = withGame(choices, game))}
  />
{/if}
{#if isSimul}
  <Choice
    legend={w.beginner}
    options={BEGINNERS}
    label={(it) => w.beginners[it]}
    value={choices.beginner}
    onchange={(it) => (choices.beginner = it)}
  />
{:else}
  <ClockChoice bind:clock={choices.setup.clock} />
{/if}
<StartChoice {id} bind:source onchange={startFrom} />
<Folded label={newGameWords().more}>
  {#if !isSimul}
    <RatedSwitch bar={barToRating(choices, start)} bind:rated={choices.setup.rated} />
    <LevelChoice
      legend={w.oddLevel}
      value={choices.setup.level}
      onchange={(level) => (choices.setup.level = level)}
    />
    <ClockTimes bind:clock={choices.setup.clock} />
  {/if}
  <RuleChoices
    game={choices.game}
    fromPosition={!!start}
    choosesRule={source !== 'board'}
    bind:setup={choices.setup}
  />
  <Switch
    label={newGameWords().aids}
    hint={newGameWords().aidsHint}
    bind:checked={choices.setup.aids}
  />
</Folded>
