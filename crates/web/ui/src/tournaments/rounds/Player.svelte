<!-- A player on a board: their name, their team, and their points before the round. -->
<script lang="ts">
  import type { Field } from '../field';
  import { figure } from '../naming';
  import { words } from './words';

  let { field, number, round }: { field: Field; number: number; round: number } = $props();
  const points = $derived(
    round > 1 && field.tournament.system !== 'knockout' ? field.pointsBefore(number, round) : null,
  );
  const facts = $derived(
    [points !== null && words().points(figure(points)), field.at(number)?.team].filter(Boolean),
  );
</script>

<span class="name">{field.name(number)}</span>
{#if facts.length > 0}<span class="facts quiet one-line">{facts.join(' · ')}</span>{/if}

<style>
  span {
    display: block;
  }

  .name {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .facts {
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
