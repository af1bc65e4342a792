<!-- The choices that a beginner need not see. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { handicapsOf } from '../games/handicaps';
  import { ruleWords } from '../games/naming';
  import { isForRenju } from '../games/openings';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Icon from '../kit/Icon.svelte';
  import Switch from '../kit/Switch.svelte';
  import Duration from './Duration.svelte';
  import HandicapChoice from './HandicapChoice.svelte';
  import { FOULS, OPENINGS, SIZES, type Opponent, type Setup } from './setup';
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
  const TIMES = ['game_seconds', 'move_seconds', 'increment_seconds'] as const;

  function chooseOpening(opening: Setup['opening']) {
    setup.opening = opening;
    if (isForRenju(opening)) setup.rule = 'renju';
    if (opening === 'balanced') setup.handicap = null;
  }
</script>

<details bind:open>
  <summary><Icon name="forward" />{w.more}</summary>
  <div class="options">
    {#if handicapsOf(game).length > 0 && !fromPosition}<HandicapChoice
        {game}
        {opponent}
        bind:setup
      />{/if}
    {#if GAME[game].rules.length > 1 && !fromPosition}
      <Choice
        legend={w.rule}
        options={GAME[game].rules}
        label={(rule) => ruleWords(game, rule).name}
        hint={ruleWords(game, setup.rule).gist}
        value={setup.rule}
        onchange={(rule) => (setup.rule = rule)}
      />
    {/if}
    {#if setup.rule === 'renju'}
      <Choice
        legend={w.fouls}
        options={FOULS}
        label={(fouls) => gameWords().fouls[fouls].name}
        hint={gameWords().fouls[setup.fouls].gist}
        value={setup.fouls}
        onchange={(fouls) => (setup.fouls = fouls)}
      />
    {/if}
    {#if OPENINGS[game].length > 1 && !fromPosition}
      <Choice
        legend={w.opening}
        options={OPENINGS[game]}
        label={(opening) => gameWords().openings[opening].name}
        hint={setup.opening === 'free' && OPENINGS[game].includes('balanced')
          ? w.usualStart
          : gameWords().openings[setup.opening].gist}
        value={setup.opening}
        onchange={chooseOpening}
      />
    {/if}
    {#if GAME[game].hasSizes && !fromPosition}
      <Choice
        legend={w.size}
        options={SIZES}
        label={String}
        value={setup.size}
        onchange={(size) => (setup.size = size)}
      />
    {/if}
    <div class="times">
      {#each TIMES as time (time)}
        <Duration
          label={w.times[time]}
          withMinutes={time === 'game_seconds'}
          disabled={time === 'increment_seconds' && setup.clock.game_seconds === 0}
          bind:seconds={setup.clock[time]}
        />
      {/each}
      <p class="quiet">{w.timesHint}</p>
    </div>
    <Switch label={w.aids} hint={w.aidsHint} bind:checked={setup.aids} />
    {#if GAME[game].movesPieces && !isRated && opponent !== 'exhibition'}
      <Switch label={w.showsHeld} hint={w.showsHeldHint} bind:checked={setup.showsHeld} />
    {/if}
    {#if opponent !== 'hall'}
      <Switch label={w.private} hint={w.privateHint} bind:checked={setup.private[opponent]} />
    {/if}
  </div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    min-height: 32px;
    margin-left: -6px;
    color: var(--quiet);
    cursor: pointer;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    transform: rotate(90deg);
  }

  .options {
    display: grid;
    gap: 16px;
    padding-top: 10px;
  }

  .times {
    display: grid;
    gap: 8px;
  }
</style>
