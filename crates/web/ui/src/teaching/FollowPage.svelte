<!-- The teacher's board on a pupil's screen, where they also answer and make a move that is handed to them. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import { explain } from '../api/refusals';
  import { classPath, CLASSES_PATH } from '../classes/paths';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { words as kitWords } from '../kit/words';
  import Waiting from '../kit/Waiting.svelte';
  import FollowedBoard from './FollowedBoard.svelte';
  import { Following } from './following.svelte';
  import { liveness } from './liveness.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const following = untrack(() => new Following(id));
  const isLive = liveness(() => following.board);
  const w = $derived(words());
  const { board, refusal } = $derived(following);

  onMount(() => following.start());
</script>

<svelte:head><title>{w.lesson}</title></svelte:head>

{#if refusal}
  <DeadEnd title={w.missing} help={explain(refusal)}>
    <a class="button primary" href={CLASSES_PATH}>{w.toClasses}</a>
    <button class="button" onclick={() => following.ask()}>{kitWords().retry}</button>
  </DeadEnd>
{:else if !board}
  <Waiting label={club.lost ? w.reconnecting : undefined} />
{:else if board.page && isLive()}
  <FollowedBoard {id} {following} page={board.page} />
{:else}
  <section>
    <h1>{isLive() ? w.nothingShown : w.notBegun}</h1>
    <Waiting label={club.lost ? w.reconnecting : w.willShow} />
    <a class="button" href={classPath(id)}>{w.toClass}</a>
  </section>
{/if}

<style>
  section {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 100%;
    padding: 20px;
    text-align: center;
  }

  h1 {
    font-size: 1.5rem;
  }
</style>
