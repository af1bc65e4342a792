<!-- A link to each repertoire, with its size and what is due. -->
<script lang="ts">
  import type { RepertoireCard } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { colourOf, gameOf, repertoirePath } from './paths';
  import { repertoireTitle } from './repertoire-text';
  import { words } from './words';

  let { cards, chosen }: { cards: RepertoireCard[]; chosen?: RepertoireCard } = $props();

  const w = $derived(words());

  function showChosen(nav: HTMLElement) {
    nav.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }
</script>

<nav aria-label={w.repertoires} {@attach showChosen}>
  {#each cards as card (repertoirePath(card))}
    <a class="card" href={repertoirePath(card)} aria-current={card === chosen ? 'page' : undefined}>
      <SideToken game={gameOf(card.pool)} colour={colourOf(card)} look={preferences.look} />
      <div>
        <p class="name">{repertoireTitle(card)}</p>
        <p class="quiet">
          {w.positions(card.positions)}
          {#if card.due > 0}<span class="tag alarm">{w.due(card.due)}</span>{/if}
        </p>
      </div>
    </a>
  {/each}
</nav>

<style>
  nav {
    --token-size: 30px;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 8px;
  }

  a {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 8px 12px;
    color: inherit;
    text-decoration: none;
  }

  [aria-current] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  .name {
    font-weight: 600;
  }

  @media (max-width: 599px) {
    nav {
      --token-size: 22px;

      display: flex;
      padding: 1px;
      overflow-x: auto;
    }

    a {
      flex: none;
      gap: 6px;
      padding: 6px 8px;
      font-size: 0.875rem;
    }
  }
</style>
