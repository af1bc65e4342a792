<!-- Asks for the terms of a new game, opens its table, and goes there. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import { opponentsIn } from '../api/styles';
  import { challenge, openTable, sendCommand } from '../api/tables';
  import type { GameKind, Person, Seat } from '../api/types';
  import { GAME } from '../games/games';
  import { personName, ruleWords, termNames } from '../games/naming';
  import { swaps } from '../games/openings';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import ClockChoice from './ClockChoice.svelte';
  import ComputerChoice from './ComputerChoice.svelte';
  import { plainTerms } from './first-game';
  import { lastSetup, rememberSetup } from './last-setup';
  import LevelChoice from './LevelChoice.svelte';
  import MoreOptions from './MoreOptions.svelte';
  import ExhibitionPlayers from './ExhibitionPlayers.svelte';
  import RatedSwitch from './RatedSwitch.svelte';
  import { continuing, ratingBar, seatFor, tableRequest } from './request';
  import {
    GOMOKU_PRESETS,
    HAS_PRESETS,
    hasOurSide,
    isLost,
    isPerson,
    namesOf,
    ORDERS,
    presetOf,
    stylesSeated,
    type Opponent,
    type StartingPoint,
    type Setup,
  } from './setup';
  import { words } from './words';

  interface Props {
    game: GameKind;
    opponent: Opponent;
    /** The seat that was pressed in the hall. */
    place?: { number: number; seat: Seat };
    /** Whom we challenge. */
    rival?: Pick<Person, 'id' | 'name' | 'member'>;
    from?: StartingPoint;
    /** What was chosen on the way here. */
    chosen?: Partial<Setup>;
    onclose(): void;
  }

  let { game, opponent, place, rival, from, chosen, onclose }: Props = $props();
  /** An elder chooses a level and a colour. Whoever has chosen more on the way here sees it all. */
  const isPlain = untrack(() => preferences.elder && !from && !chosen?.style);
  const usual = () => ({ ...lastSetup(game), ...(isPlain && plainTerms(game)) });
  const saved = untrack(usual);
  const last = untrack(() => ({ ...usual(), ...chosen }));
  let setup = $state(
    untrack((): Setup => {
      if (from) return { ...last, opening: 'free', handicap: null, rated: false, ...from.setup };
      return place ? { ...last, order: ORDERS[place.seat], handicap: null } : last;
    }),
  );
  let starting = $state(false);
  let trouble = $state.raw<unknown>(null);

  const computers = new Fetched(() => opponentsIn(game));
  onMount(() => {
    if (opponent === 'computer' || opponent === 'exhibition') void computers.refresh();
  });

  const w = $derived(words());
  const bar = $derived(ratingBar(setup, club.user?.member ?? false, rival?.member));
  const rated = $derived(setup.rated && isPerson(opponent) && !bar);
  const engines = $derived(
    (club.me?.engines ?? []).filter((card) => card.game === game).map(({ name }) => name),
  );
  // The one that was chosen last time may have left the club.
  const engine = $derived(engines.find((name) => name === setup.engine) ?? null);
  const lacksStyle = $derived(
    stylesSeated(opponent, { ...setup, engine }).some((it) => isLost(it, computers.value?.styles)),
  );
  const wasTaken = $derived(trouble instanceof Refusal && trouble.code === 'table_taken');
  const subject = $derived.by(() => {
    if (opponent === 'hall') return gameWords().tableNumber(place?.number ?? 1);
    if (opponent === 'challenge') return w.challenging(personName(rival?.name ?? ''));
    return w.opponents[opponent];
  });
  const summary = $derived.by(() => {
    const fouls = setup.rule === 'renju' ? setup.fouls : null;
    const handicap = setup.handicap && { kind: setup.handicap };
    const you = hasOurSide(opponent) ? [seatFor(setup, 0)] : [];
    const choices = { ...setup, rated, private: setup.private[opponent] };
    const terms = termNames({ ...choices, game, fouls, handicap, you }, setup.size);
    return [ruleWords(game, setup.rule).name, ...terms].join(' · ');
  });

  function orderName(order: Setup['order']): string {
    if (order === 'random') return w.random;
    if (swaps(setup.opening)) return w.swapOrders[order];
    const [first, second] = GAME[game].colours;
    const { colours } = gameWords();
    if (order === 'second') return colours[second];
    return from ? colours[first] : w.movesFirst(colours[first]);
  }

  async function start() {
    const number = wasTaken ? undefined : place?.number;
    starting = true;
    trouble = null;
    // The side of a table that one happened to walk up to is no lasting choice.
    const lasting = { ...setup, ...(opponent === 'computer' && { engine }) };
    if (!from) rememberSetup(game, place ? { ...setup, order: last.order } : lasting, saved);
    try {
      await club.ensureUser();
      const choices = { ...setup, rated, engine };
      const request = tableRequest(game, opponent, choices, Math.random(), rival?.id);
      const table = await (rival ? challenge : openTable)({
        ...request,
        number,
        ...(opponent === 'computer' && preferences.computerTakesTime && { takes_time: true }),
        ...(from && continuing(from, setup.clock)),
      });
      if (opponent === 'friend') await sendCommand(table.id, { type: 'ready' });
      router.go(tablePath(table.id));
    } catch (error) {
      if (error instanceof Refusal && error.code === 'no_such_style') await computers.refresh();
      trouble = lacksStyle ? null : error;
      starting = false;
    }
  }
</script>

<Dialog title="{gameWords().games[game]} · {subject}" {onclose}>
  {#if HAS_PRESETS[game] && !from && !isPlain}
    <Choice
      legend={w.preset}
      options={namesOf(GOMOKU_PRESETS)}
      label={(name) => w.presets[name]}
      hint={ruleWords(game, setup.rule).gist}
      value={presetOf(GOMOKU_PRESETS, setup)}
      onchange={(name) => Object.assign(setup, GOMOKU_PRESETS[name])}
    />
  {/if}
  {#if opponent === 'computer' && isPlain}
    <LevelChoice legend={w.level} value={setup.level} onchange={(level) => (setup.level = level)} />
  {:else if opponent === 'computer'}
    <ComputerChoice {engines} {engine} computers={computers.value} bind:setup />
  {:else if opponent === 'exhibition'}
    <ExhibitionPlayers {game} styles={computers.value?.styles} bind:setup />
  {:else if opponent === 'one_screen' && isPlain}
    <p>{ruleWords(game, setup.rule).gist}</p>
  {/if}
  {#if hasOurSide(opponent) && !setup.handicap}
    <Choice
      legend={w.order}
      options={ORDERS}
      label={orderName}
      value={setup.order}
      onchange={(order) => (setup.order = order)}
    />
  {/if}
  {#if !isPlain}
    <ClockChoice bind:clock={setup.clock} />
    {#if isPerson(opponent) && !from}<RatedSwitch {bar} bind:rated={setup.rated} />{/if}
    <MoreOptions {game} {opponent} isRated={rated} fromPosition={!!from} bind:setup />
  {/if}

  {#snippet footer()}
    {#if lacksStyle}
      <p class="trouble" role="alert">{w.styleIsLost}</p>
    {:else if trouble}
      <p class="trouble" role="alert">{explain(trouble)}</p>
    {:else}
      <p class="quiet">{summary}</p>
    {/if}
    <button
      class="button primary"
      data-first-focus
      disabled={starting || lacksStyle}
      onclick={() => router.leave(start)}
    >
      {#if starting}{w.starting}{:else if wasTaken}{w.anotherTable}{:else}{w.starts[opponent]}{/if}
    </button>
  {/snippet}
</Dialog>

<style>
  p {
    flex: 1;
  }

  button {
    flex: none;
    min-width: 7.5rem;
  }
</style>
