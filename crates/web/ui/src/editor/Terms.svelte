<!-- What a position has besides its pieces: game, side to move, rule, size, and its text. -->
<script lang="ts">
  import { GAME, GAMES } from '../games/games';
  import { ruleWords } from '../games/naming';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import { SIZES } from '../new-game/setup';
  import { words as newGameWords } from '../new-game/words';
  import { resized, usualStart } from './draft';
  import type { Editor } from './editor.svelte';
  import { flawText } from './flaws';
  import { words } from './words';

  let { editor }: { editor: Editor } = $props();

  const w = $derived(words());
  const { draft } = $derived(editor);
  const { game } = $derived(draft);
  /** Text that was typed but is no position. It stays until the board changes. */
  let unread = $derived.by((): string | null => (void editor.text, null));
</script>

<div class="pair">
  <Choice
    legend={w.game}
    options={GAMES}
    label={(game) => gameWords().games[game]}
    value={game}
    onchange={(game) => editor.change(usualStart(game))}
  />
  <Choice
    legend={w.turn}
    options={GAME[game].colours}
    label={(colour) => gameWords().colours[colour]}
    value={draft.turn}
    onchange={(turn) => editor.change({ ...draft, turn })}
  />
</div>
{#if GAME[game].rules.length > 1}
  <Choice
    legend={newGameWords().rule}
    options={GAME[game].rules}
    label={(rule) => ruleWords(game, rule).name}
    value={draft.rule}
    onchange={(rule) => editor.change({ ...draft, rule })}
  />
{/if}
{#if GAME[game].hasSizes}
  <Choice
    legend={newGameWords().size}
    options={SIZES}
    label={String}
    value={draft.size.files}
    onchange={(lines) => editor.change(resized(draft, lines))}
  />
{/if}
<div>
  <CopyField
    label={w.text}
    value={unread ?? editor.text}
    onedit={(text) => (unread = editor.paste(text) ? null : text)}
  />
  <p class={unread ? 'trouble' : 'quiet'} aria-live="polite">
    {unread ? flawText({ code: 'unreadable', detail: unread }) : w.textHint}
  </p>
</div>

<style>
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  .pair > :global(*) {
    flex: 1 1 auto;
  }

  p {
    margin-top: 6px;
  }
</style>
