<!-- Which computer to play: the club's own at some level and in some style, or an outside engine if the club has any. -->
<script lang="ts">
  import type { Opponents } from '../api/types';
  import { FULL_STRENGTH, levelWords } from '../games/levels';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import { words } from './computer-words';
  import LevelChoice from './LevelChoice.svelte';
  import { SECONDS_A_MOVE, type Setup } from './setup';
  import StyleChoice from './StyleChoice.svelte';
  import { words as dialogWords } from './words';

  /** No engine has an empty name. */
  const OWN = '';

  interface Props {
    engines: string[];
    /** The one of them that is chosen. */
    engine: string | null;
    /** Null until the club has answered. */
    computers: Opponents | null;
    setup: Setup;
  }

  let { engines, engine, computers, setup = $bindable() }: Props = $props();
  const w = $derived(words());
  const full = $derived(levelWords(FULL_STRENGTH));

  function chooseLevel(choices: Partial<Setup>) {
    Object.assign(setup, choices, { fullStrength: false });
  }

  function chooseFullStrength(fullStrength: boolean) {
    Object.assign(setup, { fullStrength, adaptive: false, style: null });
  }
</script>

{#if engines.length > 0}
  <Choice
    legend={w.program}
    options={[OWN, ...engines]}
    label={(name) => name || w.ownEngine}
    hint={engine === null ? undefined : w.engineHint}
    value={engine ?? OWN}
    onchange={(name) => (setup.engine = name || null)}
  />
{/if}
{#if engine === null}
  {#if setup.engine !== null}<p class="trouble">{w.engineIsLost(setup.engine)}</p>{/if}
  <StyleChoice
    label={w.style}
    styles={computers?.styles}
    bind:style={() => setup.style, (style) => chooseLevel({ style })}
  />
  <LevelChoice
    legend={dialogWords().level}
    described={setup.fullStrength ? undefined : computers?.adaptive_level}
    value={setup.adaptive || setup.fullStrength ? null : setup.level}
    onchange={(level) => chooseLevel({ level, adaptive: false })}
  />
  <Switch
    label={computers ? w.adaptiveAt(computers.adaptive_level) : w.adaptive}
    hint={w.adaptiveHint}
    bind:checked={() => setup.adaptive, (adaptive) => chooseLevel({ adaptive })}
  />
  <Switch
    label={full.name}
    hint={full.suits}
    bind:checked={() => setup.fullStrength, chooseFullStrength}
  />
  {#if setup.fullStrength}
    <Choice
      legend={w.timeAMove}
      options={SECONDS_A_MOVE}
      label={gameWords().seconds}
      value={setup.seconds}
      onchange={(seconds) => (setup.seconds = seconds)}
    />
  {/if}
{/if}
