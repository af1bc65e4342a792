<!-- A sentence for each repertoire that a game left. -->
<script lang="ts">
  import type { RepertoireDeparture } from '../api/types';
  import { repertoirePath } from './paths';
  import { colourName, departureText } from './repertoire-text';
  import { words } from './words';

  let { departures, ongo }: { departures: RepertoireDeparture[]; ongo?(plies: number): void } =
    $props();

  const w = $derived(words());
</script>

{#each departures as departure (departure.side)}
  <p>
    <a href={repertoirePath(departure)}>{w.ofColour(colourName(departure))}</a>
    {departureText(departure)}
    {#if ongo}<button onclick={() => ongo(departure.plies)}>{w.showWhere}</button>{/if}
  </p>
{/each}

<style>
  p {
    font-size: 0.875rem;
  }

  a {
    font-weight: 600;
    text-decoration: underline;
  }

  button {
    min-height: 24px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
