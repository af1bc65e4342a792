<!-- Asks whose moves are to be guessed, and from where. -->
<script lang="ts">
  import type { Colour } from '../api/types';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Form from '../kit/Form.svelte';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { pairing, playerOf, recordTitle } from '../library/naming';
  import { firstToMove } from '../record/start';
  import { notation } from '../settings/preferences.svelte';
  import { recordPath } from '../shell/paths';
  import { scoreSheet } from '../table/score-sheet';
  import type { MainLine } from './main-line';
  import { openingPlies, questionsOf } from './questions';
  import { words } from './words';

  interface Props {
    line: MainLine;
    onbegin(side: Colour, from: number): Promise<void>;
  }

  let { line, onbegin }: Props = $props();

  type Beginning = 'opening' | 'start' | 'later';

  const w = $derived(words());
  const { record } = $derived(line);
  const { colours } = $derived(GAME[record.game]);
  const opening = $derived(openingPlies(record));
  const beginnings = $derived<Beginning[]>(
    opening > 0 ? ['opening', 'start', 'later'] : ['start', 'later'],
  );

  let side = $derived(record.result === '0-1' ? colours[1] : firstToMove(record));
  let beginning = $derived<Beginning>(opening > 0 ? 'opening' : 'start');
  let number = $state('1');

  const from = $derived.by(() => {
    if (beginning !== 'later') return beginning === 'opening' ? opening : 0;
    const sheet = scoreSheet(line.upTo(record.plies), notation());
    return (sheet.find((entry) => entry.number === Number(number))?.count ?? Infinity) - 1;
  });
  const hasQuestions = $derived(questionsOf(line.plies, side, from).length > 0);

  function sideName(colour: Colour): string {
    const player = pairing(record) && playerOf(record, colour === colours[0] ? 0 : 1);
    return [gameWords().colours[colour], player].filter(Boolean).join(' · ');
  }
</script>

<div>
  <Page width="36rem">
    <h1>{w.title}</h1>
    <Panel title={recordTitle(record)} help={record.plies > 0 ? w.help : w.noMoves}>
      {#if record.plies > 0}
        <Form action={w.start} main onsend={async () => hasQuestions && onbegin(side, from)}>
          <Choice
            legend={w.side}
            options={colours}
            label={sideName}
            value={side}
            onchange={(colour) => (side = colour)}
          />
          <Choice
            legend={w.begin}
            options={beginnings}
            label={(it) => w.beginnings[it]}
            value={beginning}
            onchange={(it) => (beginning = it)}
          />
          {#if beginning === 'later'}
            <Field label={w.moveNumber} inputmode="numeric" required bind:value={number} />
          {/if}
          {#if !hasQuestions}<p class="trouble" role="alert">{w.nothingToGuess}</p>{/if}
        </Form>
      {/if}
      <a class="button" href={recordPath(record.id)}>{w.toRecord}</a>
    </Panel>
  </Page>
</div>

<style>
  div {
    height: 100%;
    overflow-wrap: anywhere;
    overflow-y: auto;
  }
</style>
