<!-- A sentence for each repertoire that a game left. -->
<script lang="ts">
  import type { RepertoireDeparture } from '../api/types';
  import { eitherOf } from './repertoire-text';
  import { words } from './words';

  let { departures, ongo }: { departures: RepertoireDeparture[]; ongo?(plies: number): void } =
    $props();

  const w = $derived(words());
</script>

{#each departures as { side, plies, cause, expected } (side)}
  <p>
    <b>{w.ofSide[side]}</b>
    {w.causes[cause](eitherOf(expected))}
    {#if ongo}<button onclick={() => ongo(plies)}>{w.showWhere}</button>{/if}
  </p>
{/each}

<style>
  p {
    font-size: 0.875rem;
  }

  b {
    font-weight: 600;
  }

  button {
    min-height: 24px;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
