<!-- Says that a lesson of our class is on, and leads to its board. -->
<script lang="ts">
  import type { LiveLesson } from '../api/types';
  import { followPath } from '../classes/paths';
  import AlertCard from '../hall/AlertCard.svelte';
  import { words } from './words';

  let { lesson, slim, onlater }: { lesson: LiveLesson; slim: boolean; onlater(): void } = $props();

  const title = $derived(words().isOn(lesson.name));
</script>

{#snippet follow()}
  <a class="button primary" href={followPath(lesson.class)}>{words().follow}</a>
{/snippet}

<div>
  <AlertCard label={title} {title} {slim} shortcut={follow} answers={follow} {onlater}>
    {#snippet terms()}<p class="quiet">{words().alertHelp}</p>{/snippet}
  </AlertCard>
</div>

<style>
  /* It stays for a whole lesson, so it leaves the corner to a table's chat button. */
  @media (orientation: portrait), (max-height: 499px) {
    div > :global(section.slim) {
      right: 48px;
      width: 14.5rem;
    }
  }

  @media (orientation: portrait) {
    div > :global(section.slim) {
      width: calc(100% - 94px);
    }
  }
</style>
