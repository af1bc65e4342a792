<!-- Says why nothing was learned, and offers the names that were found. -->
<script lang="ts">
  import type { FoundName, GameKind } from '../api/types';
  import { personName } from '../games/naming';
  import { gameWords } from '../games/words';
  import type { Shortfall } from './learner.svelte';
  import { words } from './learning-words';

  interface Props {
    shortfall: Shortfall;
    game: GameKind;
    fewest: number;
    /** Whether it was our own games that were read. */
    isOurs: boolean;
    onpick(name: FoundName): void;
  }

  let { shortfall, game, fewest, isOurs, onpick }: Props = $props();
  const w = $derived(words());
  const { player, games, names } = $derived(shortfall);
  const reason = $derived.by(() => {
    if (games > 0) return w.tooFew(games, fewest);
    if (isOurs) return w.noneOfYours(fewest);
    if (player) return w.unknown(player);
    return names.length > 0 ? w.whose : w.noNames;
  });
</script>

<p class={{ trouble: player || isOurs }} role="alert">{reason}</p>
{#if shortfall.lacks_wthor_names}<p role="alert">{w.lacksWthorNames}</p>{/if}
{#if names.length > 0}
  <div class="buttons" role="group" aria-label={w.found}>
    {#each names as found (found)}
      <button type="button" class="button" disabled={found.withheld} onclick={() => onpick(found)}>
        {personName(found.name)}
        <span class="quiet">
          {#if found.game !== game}{gameWords().games[found.game]}{/if}
          {found.withheld ? w.withheld : w.count(found.games)}
        </span>
      </button>
    {/each}
  </div>
{/if}

<style>
  button {
    min-height: 36px;
    padding: 0 10px;
    overflow-wrap: anywhere;
  }
</style>
