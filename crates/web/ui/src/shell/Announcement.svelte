<!-- The admin's announcement, until it is dismissed. -->
<script lang="ts" module>
  import { remembered } from '../settings/remembered.svelte';

  const VERSION = 1;
  const seen = remembered('announcement', VERSION, ({ dismissed }) => ({ dismissed }));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { club } from '../api/club.svelte';

  let { compact = false }: { compact?: boolean } = $props();
  const text = $derived(club.settings?.announcement);

  // Once it is withdrawn, the same words are news again.
  $effect(() => {
    if (text === '') untrack(() => (seen.dismissed &&= ''));
  });
</script>

{#if text && text !== seen.dismissed}
  {#await import('./AnnouncementBar.svelte').catch(() => null) then bar}
    {#if bar}<bar.default {text} {compact} ondismiss={() => (seen.dismissed = text)} />{/if}
  {/await}
{/if}
