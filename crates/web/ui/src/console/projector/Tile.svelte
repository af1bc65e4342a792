<!-- One board on the big screen, which it follows over the socket. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../../api/club.svelte';
  import type { Snapshot } from '../../api/types';
  import { withFreeMoves } from '../../games/handicaps';
  import BoardTile from './BoardTile.svelte';

  let { id, number }: { id: string; number: number | null } = $props();
  let table = $state.raw<Snapshot | null>(null);

  onMount(() =>
    club.socket.watch(id, {
      onSnapshot: (snapshot) => (table = withFreeMoves(snapshot)),
      onRefused: () => (table = null),
    }),
  );
</script>

<BoardTile {table}>
  {#snippet aside(seat)}{#if seat === 1 && number !== null}#{number}{/if}{/snippet}
</BoardTile>
