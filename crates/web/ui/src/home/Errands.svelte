<!-- The things that wait for this person, in a row that scrolls sideways. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import { keepFresh } from '../api/live.svelte';
  import type { Snapshot } from '../api/types';
  import { inbox } from '../chat/inbox.svelte';
  import { reach } from '../device/reach.svelte';
  import { followFriends } from '../friends/friendship';
  import { shield } from '../kit/double-tap';
  import Icon from '../kit/Icon.svelte';
  import { errandsOf, inTurn } from './errand-list';

  interface Props {
    tables: Snapshot[] | null;
    nothing: Snippet;
    count: number;
  }

  const TOURNAMENTS_EVERY_MS = 30_000;

  let { tables, nothing, count = $bindable() }: Props = $props();
  let row = $state<HTMLElement>();
  let shown: string[] = [];

  const friends = followFriends();
  const tournaments = new Fetched(async () =>
    club.user && !reach.isOut ? get('/api/v1/tournaments', { query: { yours: true } }) : [],
  );
  keepFresh(tournaments, TOURNAMENTS_EVERY_MS);

  /** The first answers are shown together, to be in order of urgency and not of arrival. */
  const isReady = $derived(tables && [friends, tournaments].every((it) => it.value || it.trouble));
  const errands = $derived.by(() => {
    if (!tables || !isReady) return [];
    const { calls, lessons } = inbox;
    const asking = friends.value?.asking ?? [];
    const news = { tables, calls, lessons, asking, tournaments: tournaments.value ?? [] };
    return inTurn(errandsOf(news, Date.now()), shown);
  });

  $effect(() => {
    const now = errands.map(({ href }) => href);
    // When one goes, a tap that was meant for it must not fall on the next.
    if (row && shown.some((href, at) => href !== now[at])) shield(row.getBoundingClientRect());
    shown = now;
    count = now.length;
  });
</script>

{#if errands.length > 0}
  <ul bind:this={row}>
    {#each errands as { href, icon, title, detail, isUrgent } (href)}
      <li>
        <a class={['card', { urgent: isUrgent }]} {href}>
          <Icon name={icon} />
          <span class="grow">
            <b class="one-line">{title}</b>
            <span class="quiet one-line">{detail}</span>
          </span>
        </a>
      </li>
    {/each}
  </ul>
{:else if isReady}
  {@render nothing()}
{/if}

<style>
  ul {
    display: flex;
    gap: 8px;
    height: 100%;
    margin: 0;
    padding: 0;
    overflow: auto hidden;
    list-style: none;
    scrollbar-width: thin;
  }

  /* The next one's edge shows that there is more. */
  li {
    flex: none;
    width: min(max(10rem, 100% - 88px), 100% - 24px, 16rem);
  }

  a {
    display: flex;
    align-items: center;
    gap: 8px;
    height: 100%;
    padding: 0 10px;
    color: inherit;
    line-height: 1.3;
    outline-offset: -2px;
    text-decoration: none;
  }

  a > :global(svg) {
    color: var(--accent);
  }

  .urgent {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .one-line {
    display: block;
  }

  @media (max-width: 399px) {
    b {
      font-size: min(1rem, 17px);
    }

    .quiet {
      font-size: min(0.8125rem, 15px);
    }
  }
</style>
