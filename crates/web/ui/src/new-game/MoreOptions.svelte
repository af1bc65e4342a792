<!-- The choices that a beginner need not see. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { handicapsOf } from '../games/handicaps';
  import Folded from '../kit/Folded.svelte';
  import Switch from '../kit/Switch.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { words as settingsWords } from '../settings/words';
  import ClockTimes from './ClockTimes.svelte';
  import HandicapChoice from './HandicapChoice.svelte';
  import RuleChoices from './RuleChoices.svelte';
  import type { Opponent, Setup } from './setup';
  import { words } from './words';

  interface Props {
    game: GameKind;
    opponent: Opponent;
    isRated: boolean;
    /** A given position leaves no choice of rule, board or opening. */
    fromPosition: boolean;
    setup: Setup;
  }

  let { game, opponent, isRated, fromPosition, setup = $bindable() }: Props = $props();
  // A remembered handicap decides the colours, so it must not be folded out of sight.
  let open = $state(setup.handicap !== null);
  const w = $derived(words());
</script>

<Folded label={w.more} bind:open>
  {#if handicapsOf(game).length > 0 && !fromPosition}<HandicapChoice
      {game}
      {opponent}
      bind:setup
    />{/if}
  <RuleChoices {game} {fromPosition} bind:setup />
  <ClockTimes bind:clock={setup.clock} />
  <Switch label={w.aids} hint={w.aidsHint} bind:checked={setup.aids} />
  {#if opponent === 'computer'}
    <Switch
      label={settingsWords().takesTime}
      hint={settingsWords().takesTimeHint}
      bind:checked={preferences.computerTakesTime}
    />
  {/if}
  {#if GAME[game].movesPieces && !isRated && opponent !== 'exhibition'}
    <Switch label={w.showsHeld} hint={w.showsHeldHint} bind:checked={setup.showsHeld} />
  {/if}
  {#if opponent !== 'hall'}
    <Switch label={w.private} hint={w.privateHint} bind:checked={setup.private[opponent]} />
  {/if}
</Folded>
