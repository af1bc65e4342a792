<!-- The fields of a search. They change the address, and the list follows that. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Choice from '../kit/Choice.svelte';
  import Field from '../kit/Field.svelte';
  import Icon from '../kit/Icon.svelte';
  import { router } from '../shell/router.svelte';
  import FilterFields from './FilterFields.svelte';
  import { filtersInUse, inGame, refusedFilter } from './filters';
  import { startAt } from './list-place';
  import { searchPath, type Search } from './search';
  import SoughtBoard from './SoughtBoard.svelte';
  import { words } from './words';

  /** `trouble` is why the club refused the search, if it did. */
  let { search, trouble }: { search: Search; trouble: unknown } = $props();

  /** Runs ahead of the address while someone types. */
  let typed = $derived(search);
  let more = $state(false);
  let card: HTMLElement;
  let toggle: HTMLElement;
  const w = $derived(words());
  const filters = $derived(filtersInUse(typed));
  const hasBoard = $derived(Boolean(typed.position || typed.pieces));
  const count = $derived(filters.length + Number(hasBoard));
  const refused = $derived(refusedFilter(search, trouble));

  $effect(() => router.settleOn(searchPath(typed)));
  $effect(() => {
    if (refused) more = true;
  });

  const type = (fields: Partial<Search>) => (typed = { ...typed, ...fields });
  const choose = (fields: Partial<Search>) => router.rewrite(searchPath(type(fields)));

  async function showResults() {
    more = false;
    await tick();
    toggle.focus({ preventScroll: true });
    card.scrollIntoView();
  }

  // On a phone, the games found for a board would all lie below the window.
  onMount(() => (hasBoard && innerWidth < 600 ? startAt(card, search) : undefined));
</script>

<div class="search card" role="search" bind:this={card}>
  <div class="fields">
    <div class="pair">
      <Field
        label={w.words}
        type="search"
        maxlength={100}
        placeholder={w.wordsHint}
        bind:value={() => typed.words, (words) => type({ words })}
      />
      <Field
        label={w.player}
        type="search"
        maxlength={100}
        placeholder={w.playerHint}
        bind:value={() => typed.player, (player) => type({ player })}
      />
    </div>
    <div class="game">
      <Choice
        legend={w.game}
        options={['', ...GAMES] as const}
        label={(game) => (game ? gameWords().games[game] : w.any)}
        value={typed.game}
        onchange={(game) => choose(inGame(typed, game))}
      />
      <button class="button" aria-expanded={more} bind:this={toggle} onclick={() => (more = !more)}>
        {w.more}
        {#if count > 0}<span class="tag alarm">{count}</span>{/if}
        <Icon name={more ? 'minus' : 'plus'} />
      </button>
    </div>
    {#if more}<FilterFields search={typed} {refused} ontype={type} onchoose={choose} />{/if}
  </div>
  {#if more}<button class="button results" onclick={showResults}>{w.toResults}</button>{/if}
  {#if hasBoard}<SoughtBoard search={typed} onchoose={choose} />{/if}
  {#if filters.length > 0}
    <div class="buttons" role="group" aria-label={w.inUse}>
      {#each filters as { field, text } (field)}
        <button
          class="button filter"
          aria-label={w.remove(text)}
          onclick={() => choose({ [field]: '' })}
        >
          <span class="one-line">{text}</span><Icon name="close" />
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .search {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 14px 18px 18px;
    scroll-margin-top: 8px;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    align-items: start;
    gap: 12px 20px;
  }

  .fields :global(.pair) {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 8px;
  }

  .game {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 8px;
  }

  .game > :global(fieldset) {
    flex: 1 1 auto;
  }

  button {
    gap: 2px;
    padding: 0 6px 0 12px;
    font-size: 0.9375rem;
  }

  .results {
    border-color: var(--accent);
    color: var(--accent);
  }

  .filter {
    max-width: 100%;
    min-height: 32px;
    border-radius: 16px;
    background: var(--well);
    font-size: 0.875rem;
  }

  .filter :global(svg) {
    width: 1rem;
    height: 1rem;
  }

  @media (max-width: 599px) {
    .search {
      padding: 10px 12px 12px;
    }

    /* The options say enough. */
    .game :global(legend) {
      position: absolute;
      clip-path: inset(50%);
    }

    .game :global(label > span) {
      padding: 0 4px;
      font-size: 0.875rem;
    }

    .game button {
      padding: 0 8px;
      font-size: 0.875rem;
    }

    .game button :global(svg) {
      display: none;
    }
  }
</style>
