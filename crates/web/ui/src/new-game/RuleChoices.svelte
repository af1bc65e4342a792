<!-- A game's rule, fouls, opening and board, where it has a choice of them. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { GAME } from '../games/games';
  import { ruleWords } from '../games/naming';
  import { isForRenju } from '../games/openings';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import { FOULS, OPENINGS, SIZES, type Setup } from './setup';
  import { words } from './words';

  interface Props {
    game: GameKind;
    /** A given position leaves no choice of rule, board or opening. */
    fromPosition?: boolean;
    /** For a position that came without a rule. */
    choosesRule?: boolean;
    setup: Pick<Setup, 'rule' | 'fouls' | 'opening' | 'size'> & Partial<Pick<Setup, 'handicap'>>;
  }

  let {
    game,
    fromPosition = false,
    choosesRule = !fromPosition,
    setup = $bindable(),
  }: Props = $props();
  const w = $derived(words());

  function chooseOpening(opening: Setup['opening']) {
    setup.opening = opening;
    if (isForRenju(opening)) setup.rule = 'renju';
    if (opening === 'balanced') setup.handicap = null;
  }
</script>

{#if GAME[game].rules.length > 1 && choosesRule}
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
