<!-- The places that the navigation has no room for. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import { describe, isAt, type Place } from './places';
  import type { Route } from './routes';
  import { words } from './words';

  let { places, route, onclose }: { places: Place[]; route: Route; onclose(): void } = $props();
</script>

<Dialog title={words().more} narrow atFoot {onclose}>
  <div>
    {#each places as place (place)}
      {const { href, icon, name } = $derived(describe(place))}
      <a
        class="button"
        {href}
        aria-current={isAt(place, route) ? 'page' : undefined}
        onclick={onclose}
      >
        <Icon name={icon} />{name}
      </a>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }

  a {
    flex-direction: column;
    min-height: 68px;
    padding: 6px 2px;
    font-size: 0.9375rem;
  }

  a:lang(en) {
    font-size: min(0.875rem, 4vw, 16px);
  }

  a > :global(svg) {
    color: var(--accent);
  }

  a[aria-current] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
