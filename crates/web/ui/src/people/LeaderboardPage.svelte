<!-- The best-rated members in one game, with tabs that lead to the others. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { Pool } from '../api/types';
  import { personName, ratingName } from '../games/naming';
  import Awaited from '../kit/Awaited.svelte';
  import Page from '../kit/Page.svelte';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import { profilePath } from '../shell/paths';
  import { words as shellWords } from '../shell/words';
  import { poolName, POOLS } from './pools';
  import { words } from './words';

  let { pool = 'xiangqi' }: { pool?: Pool } = $props();
  const leaders = new Fetched(() => get('/api/v1/leaderboard', { query: { pool } }));
  const w = $derived(words());
  const title = $derived(shellWords().titles.leaderboard);
  const tabs = $derived(
    POOLS.map((it) => ({ name: poolName(it), href: `/leaderboard/${it}`, current: it === pool })),
  );

  void leaders.refresh();
</script>

<Page width="44rem">
  <h1>{title}</h1>
  <LinkTabs label={title} {tabs} />
  <Awaited answer={leaders}>
    {#snippet children(ranked)}
      {#if ranked.length === 0}
        <p class="empty">{w.noLeaders}</p>
      {:else}
        <ol class="rows card">
          {#each ranked as { id, name, rating } (id)}
            {const place = $derived(ranked.findIndex((it) => it.rating.value === rating.value) + 1)}
            <li aria-current={id === club.user?.id}>
              <span class={['place', { medal: place <= 3 }]}>{place}</span>
              <a class="grow one-line" href={profilePath(id)}>{personName(name)}</a>
              <span class="quiet">{w.gameCount(rating.games)}</span>
              <b>{ratingName(rating)}</b>
            </li>
          {/each}
        </ol>
      {/if}
      <p class="quiet">{w.aboutRatings}</p>
    {/snippet}
  </Awaited>
</Page>

<style>
  ol {
    overflow: hidden;
  }

  ol > li {
    padding: 0 16px 0 12px;
  }

  li[aria-current='true'] {
    background: var(--accent-wash);
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border-radius: 50%;
    color: var(--quiet);
  }

  .medal {
    background: var(--wood);
    color: #3d290f;
    font-weight: 600;
  }

  a {
    padding: 13px 0;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }

  a:hover {
    text-decoration: underline;
  }

  b {
    min-width: 3.2rem;
    margin-left: 6px;
    font-variant-numeric: tabular-nums;
  }
</style>
