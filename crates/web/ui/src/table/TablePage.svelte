<!-- The page of one table: watches it for as long as it is open. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import { explain } from '../api/refusals';
  import NeedsClub from '../device/NeedsClub.svelte';
  import { socketFor } from '../device/table-socket.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { playSound } from '../sound/effects';
  import { LiveTable } from './live-table.svelte';
  import Table from './Table.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const live = new LiveTable(
    untrack(() => id),
    {
      socket: socketFor(untrack(() => id)),
      play: (sound) => playSound(sound, preferences.soundVolume),
      follow: (next) => router.go(tablePath(next), { replace: true }),
    },
  );

  onMount(() => live.watch());
</script>

<svelte:document onvisibilitychange={() => live.reportBack()} />

{#if live.snapshot}
  <Table table={live.snapshot} {live} />
{:else if live.failure?.code === 'needs_club'}
  <NeedsClub />
{:else if live.failure}
  <DeadEnd title={words().missing} help={explain(live.failure)}>
    <a class="button primary" href="/">{words().home}</a>
  </DeadEnd>
{:else}
  <Waiting label={club.lost ? words().connecting : undefined} />
{/if}
