<!-- The way to each section: a bar at the foot of a phone, and a row in a wider header. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Icon from '../kit/Icon.svelte';
  import { allPlaces, describe, isAt, placesInBar, placesInHeader, type Place } from './places';
  import type { Route } from './routes';
  import { words } from './words';

  let { route, onmore }: { route: Route; onmore(others: Place[]): void } = $props();

  const isPhone = new MediaQuery('(max-width: 599px)');
  const places = $derived(isPhone.current ? placesInBar() : placesInHeader());
  /** How many of them the row has room for. The rest wrap out of sight. */
  let fitting = $state(Infinity);
  const shown = $derived(places.slice(0, fitting));
  const others = $derived(allPlaces().filter((it) => !shown.includes(it)));
  const isAtAny = (these: Place[]) => these.some((it) => isAt(it, route));

  function measure(row: HTMLElement) {
    void places;
    const links = [...row.querySelectorAll('a')];
    const count = () =>
      (fitting = links.filter(({ offsetTop }) => offsetTop === links[0]?.offsetTop).length);
    // In the next frame, since WebKit reports a change of layout within this one as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(count));
    for (const element of [row, ...links]) observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<nav aria-label={words().navigation}>
  <div style:--count={places.length} {@attach measure}>
    {#each places as place (place)}
      {const { href, icon, name } = $derived(describe(place))}
      {const current = $derived(isAt(place, route))}
      <a
        class={['place', { current, spilt: !shown.includes(place) }]}
        {href}
        aria-current={current ? 'page' : undefined}
      >
        <Icon name={icon} />{name}
      </a>
    {/each}
  </div>
  <button
    class={['place', { current: isAtAny(others) && !isAtAny(shown) }]}
    aria-label={words().moreSections}
    aria-haspopup="dialog"
    onclick={() => onmore(others)}
  >
    <Icon name="more" />{words().more}
  </button>
</nav>

<style>
  nav,
  div,
  .place {
    display: flex;
    min-width: 0;
  }

  .place {
    align-items: center;
    justify-content: center;
    color: var(--quiet);
    outline-offset: -4px;
    text-decoration: none;
  }

  .spilt {
    visibility: hidden;
  }

  @media (hover: hover) {
    .place:not(.current):hover {
      color: var(--ink);
    }
  }

  @media (min-width: 600px) {
    nav {
      flex: 1;
      height: 100%;
      margin-right: 8px;
    }

    div {
      flex-wrap: wrap;
      justify-content: space-between;
      overflow: hidden;
    }

    .place {
      flex: none;
      height: 100%;
      padding: 0 clamp(8px, 1vw, 13px);
    }

    .place > :global(svg) {
      display: none;
    }

    .current {
      color: var(--ink);
      box-shadow: inset 0 -2px var(--accent);
    }
  }

  @media (max-width: 599px) {
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 3;
      height: var(--foot);
      padding-bottom: var(--safe-foot);
      border-top: 1px solid var(--line);
      background: var(--card);
      font-size: 0.8125rem;
      line-height: 1.2;
    }

    nav:lang(en) {
      font-size: min(0.8125rem, 4vw);
    }

    div {
      flex: var(--count);
    }

    .place {
      flex: 1;
      flex-direction: column;
      gap: 2px;
    }

    .current {
      color: var(--accent);
      box-shadow: inset 0 2px var(--accent);
    }
  }
</style>
