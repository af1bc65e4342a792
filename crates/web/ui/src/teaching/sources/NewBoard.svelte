<!-- A page with a game's usual start, or an empty board to set up. -->
<script lang="ts">
  import type { GameKind, PageSource } from '../../api/types';
  import { resized, usualStart } from '../../editor/draft';
  import { writePosition } from '../../editor/position-text';
  import { GAME } from '../../games/games';
  import { ruleWords } from '../../games/naming';
  import Choice from '../../kit/Choice.svelte';
  import Form from '../../kit/Form.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { SIZES } from '../../new-game/setup';
  import { words as newGameWords } from '../../new-game/words';
  import { words } from '../words';
  import GameChoice from './GameChoice.svelte';

  interface Props {
    game: GameKind;
    onload(source: PageSource): Promise<void>;
  }

  let { game = $bindable(), onload }: Props = $props();

  let draft = $derived(usualStart(game));
  let isEmpty = $state(false);

  function send() {
    if (isEmpty) {
      const position = writePosition({ ...draft, cells: {} });
      return onload({ kind: 'diagram', game, rule: draft.rule, position });
    }
    const line = { game, rule: draft.rule, position: writePosition(draft), moves: [] };
    return onload({ kind: 'line', line });
  }
</script>

<Form action={words().add} main onsend={send}>
  <GameChoice bind:game />
  {#if GAME[game].rules.length > 1}
    <Choice
      legend={newGameWords().rule}
      options={GAME[game].rules}
      label={(rule) => ruleWords(game, rule).name}
      value={draft.rule}
      onchange={(rule) => (draft = { ...draft, rule })}
    />
  {/if}
  {#if GAME[game].hasSizes}
    <Choice
      legend={newGameWords().size}
      options={SIZES}
      label={String}
      value={draft.size.files}
      onchange={(lines) => (draft = resized(draft, lines))}
    />
  {/if}
  <Switch label={words().emptyBoard} bind:checked={isEmpty} />
</Form>
