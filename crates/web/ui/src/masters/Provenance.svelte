<!-- Says that a style is an imitation, from how many games, and whose collection. -->
<script lang="ts">
  import type { StyleCard } from '../api/types';
  import { personName } from '../games/naming';
  import { yearsOf } from './highlights';
  import { words } from './words';

  let { style }: { style: StyleCard } = $props();
  const w = $derived(words());
  const { keeping } = $derived(style);
</script>

<div>
  <p>
    <span class="tag alarm">{w.imitates[style.kind]}</span>
    {#if keeping?.of_you}<span class="tag">{w.ofYou}</span>{/if}
    {#if keeping?.yours && keeping.shared}<span class="tag">{w.shared}</span>{/if}
    {w.from(style.games, yearsOf(style))}
  </p>
  <p class="quiet">
    {w.collection(style.source || w.thisClub)}
    {#if keeping && !keeping.yours}· {w.keptBy(personName(keeping.owner))}{/if}
  </p>
</div>

<style>
  p {
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }

  .quiet {
    margin-top: 3px;
    font-size: 0.75rem;
  }

  .tag {
    margin-right: 3px;
  }
</style>
