<!-- Chooses the pupil who is to make the next move. -->
<script lang="ts">
  import type { Follower } from '../api/types';
  import Dialog from '../kit/Dialog.svelte';
  import { words } from './words';

  interface Props {
    pupils: Follower[];
    onhand(pupil: string): void;
    onclose(): void;
  }

  let { pupils, onhand, onclose }: Props = $props();

  const w = $derived(words());
  const online = $derived(pupils.filter((it) => it.online));

  function hand(pupil?: Follower) {
    if (pupil) onhand(pupil.id);
    onclose();
  }
</script>

<Dialog title={w.handTitle} {onclose}>
  {#if online.length > 1}
    <button class="button" onclick={() => hand(online[Math.floor(Math.random() * online.length)])}>
      {w.anyone}
    </button>
  {/if}
  {#if pupils.length === 0}
    <p class="empty">{w.noPupils}</p>
  {:else}
    <div>
      {#each [...online, ...pupils.filter((it) => !it.online)] as pupil (pupil.id)}
        <button class="button" onclick={() => hand(pupil)}>
          {pupil.name}
          {#if !pupil.online}<span class="tag">{w.offline}</span>{/if}
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 8px;
  }

  button {
    min-height: 52px;
    padding: 0 6px;
    overflow-wrap: anywhere;
  }
</style>
