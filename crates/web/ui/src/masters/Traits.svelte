<!-- Measured traits, each as a bar that leans one way or the other from the average. -->
<script lang="ts">
  import type { TraitMeasure } from '../api/types';
  import { leaning, percent } from './highlights';
  import { words } from './words';

  let { traits }: { traits: TraitMeasure[] } = $props();
</script>

<dl>
  {#each traits as trait (trait)}
    {const lean = $derived(leaning(trait))}
    <dt>{words().traitNames[trait.name] ?? trait.name}</dt>
    <dd class="scale" aria-hidden="true">
      <span class={{ less: lean < 0 }} style:width="{Math.abs(lean) * 50}%"></span>
    </dd>
    <dd class="own">{percent(trait.own, 1)}</dd>
    <dd class="average">{words().average(percent(trait.average, 1))}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(2rem, 1fr) auto auto;
    align-items: center;
    gap: 5px 8px;
    margin: 0;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  dd {
    margin: 0;
  }

  .scale {
    position: relative;
    height: 6px;
    border-radius: 3px;
    background: var(--well);
  }

  .scale span,
  .scale::after {
    position: absolute;
    inset: 0 auto 0 50%;
    border-radius: 0 3px 3px 0;
    background: var(--accent);
  }

  .scale .less {
    inset: 0 50% 0 auto;
    border-radius: 3px 0 0 3px;
    background: var(--good);
  }

  .scale::after {
    content: '';
    width: 1px;
    margin: -3px 0;
    background: var(--quiet);
  }

  .own {
    font-weight: 600;
    text-align: right;
  }

  .average {
    color: var(--quiet);
    font-size: 0.75rem;
  }
</style>
