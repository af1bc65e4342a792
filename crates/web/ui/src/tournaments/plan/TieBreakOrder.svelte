<!-- The tie-breaks in their order, to be moved up, removed and added to. -->
<script lang="ts">
  import type { GameKind, TieBreak } from '../../api/types';
  import { GAME } from '../../games/games';
  import IconButton from '../../kit/IconButton.svelte';
  import { words as standingsWords } from '../standings/words';
  import { words } from './words';

  interface Props {
    game: GameKind;
    order: TieBreak[];
    onchange(order: TieBreak[]): void;
  }

  let { game, order, onchange }: Props = $props();
  const w = $derived(words());
  const names = $derived(standingsWords().tieBreaks);
  const fits = (it: TieBreak) => GAME[game].hasDiscs || (it !== 'discs' && it !== 'brightwell');
  const unused = $derived(
    (Object.keys(names) as TieBreak[]).filter((it) => fits(it) && !order.includes(it)),
  );
  const without = (left: TieBreak) => order.filter((it) => it !== left);

  function moveUp(moved: TieBreak, index: number) {
    const next = without(moved);
    next.splice(index - 1, 0, moved);
    onchange(next);
  }
</script>

<ol class="rows" aria-label={w.folds.tieBreaks}>
  {#each order as it, index (it)}
    <li>
      <span class="quiet">{index + 1}</span>
      <div class="grow">
        {names[it].name}
        <p class="quiet">{names[it].gist}</p>
      </div>
      <IconButton
        icon="send"
        label={w.moveUp(names[it].name)}
        disabled={index === 0}
        onclick={() => moveUp(it, index)}
      />
      <IconButton
        icon="close"
        label={w.remove(names[it].name)}
        onclick={() => onchange(without(it))}
      />
    </li>
  {/each}
</ol>
<div class="buttons">
  {#each unused as it (it)}
    <button
      type="button"
      class="button"
      title={names[it].gist}
      onclick={() => onchange([...order, it])}
    >
      + {names[it].name}
    </button>
  {/each}
</div>

<style>
  .buttons .button {
    min-height: 34px;
    font-size: 0.875rem;
  }
</style>
