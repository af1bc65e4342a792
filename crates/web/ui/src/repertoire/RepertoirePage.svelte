<!-- The person's repertoires, and the lines of the one that the address names. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import { poolName, POOLS } from '../people/pools';
  import { router } from '../shell/router.svelte';
  import { extendPath, readName, repertoirePath } from './paths';
  import Repertoire from './Repertoire.svelte';
  import RepertoireCards from './RepertoireCards.svelte';
  import { listRepertoires } from './requests';
  import { words } from './words';

  const list = new Fetched(listRepertoires);

  const w = $derived(words());
  const query = $derived(new URLSearchParams(router.query));
  const named = $derived(readName(query.get('pool'), query.get('side')));
  const chosen = $derived.by(() => {
    const cards = list.value ?? [];
    if (named) return cards.find(({ pool, side }) => pool === named.pool && side === named.side);
    return cards.find(({ due }) => due > 0) ?? cards[0];
  });

  onMount(() => void list.refresh());
</script>

<Page width="68rem">
  <h1>{w.title}</h1>
  <Awaited answer={list}>
    {#snippet children(cards)}
      {#if cards.length > 0}<RepertoireCards {cards} {chosen} />{/if}
      {#if chosen}
        {#key repertoirePath(chosen)}
          <Repertoire pool={chosen.pool} side={chosen.side} onchange={() => list.refresh()} />
        {/key}
      {:else}
        <div class="empty">
          <h2>{w.noLines}</h2>
          <p>{w.howToAdd}</p>
          {#if named}
            <a class="button primary" href={extendPath(named)}>{w.toBoard}</a>
          {:else}
            {#each POOLS as pool (pool)}
              <a class="button" href={extendPath({ pool, side: 'first' })}>{poolName(pool)}</a>
            {/each}
          {/if}
        </div>
      {/if}
    {/snippet}
  </Awaited>
</Page>

<style>
  h2,
  p {
    width: 100%;
  }

  h2 {
    color: var(--ink);
    font-size: 1.1rem;
  }
</style>
