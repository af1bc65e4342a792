<!-- Which computer to play: the club's own at some level and in some style, or an outside engine if the club has any. -->
<script lang="ts">
  import type { Opponents } from '../api/types';
  import { FULL_STRENGTH, levelWords } from '../games/levels';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Switch from '../kit/Switch.svelte';
  import LevelChoice from './LevelChoice.svelte';
  import { SECONDS_A_MOVE, type Setup } from './setup';
  import StyleChoice from './StyleChoice.svelte';
  import { words } from './words';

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
  <Switch label={full.name} hint={full.suits} bind:checked={setup.fullStrength} />
  {#if !setup.fullStrength}
    <StyleChoice label={w.style} styles={computers?.styles} bind:style={setup.style} />
    <LevelChoice
      legend={w.level}
      described={computers?.adaptive_level}
      value={setup.adaptive ? null : setup.level}
      onchange={(level) => Object.assign(setup, { level, adaptive: false })}
    />
    <Switch
      label={computers ? w.adaptiveAt(computers.adaptive_level) : w.adaptive}
      hint={w.adaptiveHint}
      bind:checked={setup.adaptive}
    />
  {:else}
    <Choice
      legend={w.timeAMove}
      options={SECONDS_A_MOVE}
      label={gameWords().seconds}
      value={setup.seconds}
      onchange={(seconds) => (setup.seconds = seconds)}
    />
  {/if}
{/if}
