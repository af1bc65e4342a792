<!-- Enters, rules or corrects one game's result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Worded } from '../../api/refusals';
  import type { BoardResult, BoardView } from '../../api/types';
  import { GAME } from '../../games/games';
  import TextField from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { resultText } from '../naming';
  import { words as shared } from '../words';
  import { readDiscs, RESULTS, type GameAt } from './results';
  import { words } from './words';

  interface Props {
    field: Field;
    followed: Followed;
    board: BoardView;
    at: GameAt;
    proposed?: BoardResult;
    ondone(): void;
  }

  let { field, followed, board, at, proposed, ondone }: Props = $props();
  const id = $props.id();
  const w = $derived(words());
  const earlier = $derived(board.games[at.game - 1]);
  let result = $state(untrack(() => proposed ?? earlier?.result));
  let discs = $state(untrack(() => (proposed ? '' : (earlier?.discs?.join('-') ?? ''))));
  const action = $derived(earlier ? w.correct : board.table ? w.rule : w.enter);

  function typeDiscs(text: string) {
    [discs, result] = [text, readDiscs(text)?.result ?? result];
  }

  async function send() {
    const verdict = discs.trim() ? readDiscs(discs) : { result };
    if (!verdict) throw new Worded(w.badDiscs);
    const seen = { first: board.first, second: board.second, result: earlier?.result };
    await followed.send({ type: 'result', ...at, seen, ...verdict });
    ondone();
  }
</script>

<Form {action} main onsend={send}>
  <div role="radiogroup" aria-label={shared().heads.result}>
    {#each RESULTS as it (it)}
      <label>
        <input
          type="radio"
          name={id}
          required
          checked={it === result}
          data-first-focus={it === proposed ? '' : undefined}
          onchange={() => ([result, discs] = [it, ''])}
        />
        <span class="grow">{w.results[it](field.name(board.first), field.name(board.second))}</span>
        <span class="quiet">{resultText(field.tournament, { result: it })}</span>
      </label>
    {/each}
  </div>
  {#if GAME[field.tournament.game].hasDiscs}
    <TextField
      label={w.discsOf(field.name(board.first))}
      hint={w.discsHint}
      inputmode="decimal"
      autocomplete="off"
      bind:value={() => discs, typeDiscs}
    />
  {/if}
  {#if earlier}<p class="quiet">{w.correctHelp}</p>{:else if board.table}<p class="quiet">
      {w.ruleHelp}
    </p>{/if}
</Form>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 38px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 18px;
    height: 18px;
    accent-color: var(--accent);
  }
</style>
