<!-- What every organiser decides: the name, the game, the system, where, when and for whom. -->
<script lang="ts">
  import type { SystemKind, Tournament } from '../../api/types';
  import { GAMES } from '../../games/games';
  import { clockName } from '../../games/naming';
  import { gameWords } from '../../games/words';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { CLOCK_PRESETS, namesOf, presetOf } from '../../new-game/setup';
  import { words as newGameWords } from '../../new-game/words';
  import { words as shared } from '../words';
  import AccessChoice from './AccessChoice.svelte';
  import { canBeRated, gameChoices, SYSTEMS, type Choices } from './choices';
  import Count from './Count.svelte';
  import SystemChoices from './SystemChoices.svelte';
  import { words } from './words';

  const VENUES = ['realBoards', 'online'] as const;

  let { tournament, choices = $bindable() }: { tournament?: Tournament; choices: Choices } =
    $props();
  const w = $derived(words());
  const published = $derived(tournament?.rounds.length ?? 0);
  const venue = $derived(choices.online ? 'online' : 'realBoards');
  const clocks = $derived(namesOf(CLOCK_PRESETS).filter((it) => it !== 'none' || !choices.online));

  function chooseVenue(online: boolean) {
    choices.online = online;
    if (online && presetOf(CLOCK_PRESETS, choices.clock) === 'none')
      choices.clock = { ...CLOCK_PRESETS.club };
  }

  function chooseSystem(system: SystemKind) {
    choices.system = system;
    if (system === 'arena') chooseVenue(true);
  }
</script>

<Field
  label={w.name}
  placeholder={w.nameExample}
  maxlength={80}
  autocomplete="off"
  required
  bind:value={choices.name}
/>
{#if !tournament}
  <Choice
    legend={w.game}
    options={GAMES}
    label={(game) => gameWords().games[game]}
    value={choices.game}
    onchange={(game) => Object.assign(choices, gameChoices(game))}
  />
{/if}
{#if published === 0}
  <Choice
    legend={w.system}
    options={SYSTEMS}
    label={(system) => shared().systems[system]}
    hint={w.systems[choices.system]}
    value={choices.system}
    onchange={chooseSystem}
  />
{/if}
{#if choices.system === 'swiss'}
  <Count
    label={w.rounds}
    hint={w.roundsHint}
    min={Math.max(1, published)}
    max={99}
    bind:value={choices.rounds}
  />
{:else if choices.system === 'arena'}
  <Count label={w.minutes} min={1} max={720} bind:value={choices.minutes} />
{/if}
{#if published === 0}<SystemChoices bind:choices />{/if}
<Choice
  legend={w.venue}
  options={VENUES}
  label={(it) => shared()[it]}
  hint={w.venues[venue]}
  value={venue}
  onchange={(it) => chooseVenue(it === 'online')}
/>
<Choice
  legend={newGameWords().clock}
  options={clocks}
  label={(name) => newGameWords().clocks[name]}
  hint={presetOf(CLOCK_PRESETS, choices.clock) ? w.otherClock : clockName(choices.clock)}
  value={presetOf(CLOCK_PRESETS, choices.clock)}
  onchange={(name) => (choices.clock = { ...CLOCK_PRESETS[name] })}
/>
{#if !tournament?.plan.class}<AccessChoice isNew={!tournament} bind:choices />{/if}
{#if published === 0}
  <Field
    type="datetime-local"
    label={w.start}
    hint={choices.automatic || choices.system === 'arena' ? w.startsByItself : w.startsByHand}
    min="2000-01-01T00:00"
    max="2199-12-31T00:00"
    bind:value={choices.startsAt}
  />
{/if}
{#if !tournament && canBeRated(choices)}
  <Switch label={shared().rated} hint={w.ratedHint} bind:checked={choices.rated} />
{/if}
