<!-- One repertoire: its lines, beside a board that shows the move chosen. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { Pool, RecordSide } from '../api/types';
  import Waiting from '../kit/Waiting.svelte';
  import { readBranches } from '../record/address';
  import { router } from '../shell/router.svelte';
  import Refused from '../study/Refused.svelte';
  import ChosenMove from './ChosenMove.svelte';
  import { follow, growTree } from './tree';
  import Lines from './Lines.svelte';
  import { repertoirePath } from './paths';

  let { pool, side, onchange }: { pool: Pool; side: RecordSide; onchange(): void } = $props();

  /** They may lead beyond the tree, once a move has been removed. */
  let wanted = $state.raw(readBranches(new URLSearchParams(router.query))[0]?.moves ?? []);

  const tree = new Fetched(async () => {
    const { game, rule, moves } = await get('/app/repertoire/tree', { query: { pool, side } });
    return { game, rule, start: growTree(moves, Date.now()) };
  });
  const name = $derived({ pool, side });
  const onchoose = (moves: string[]) => (wanted = moves);

  async function onremoved() {
    await tree.refresh();
    onchange();
  }

  onMount(() => void tree.refresh());
  $effect(() => router.settleOn(repertoirePath(name, wanted)));
</script>

{#if tree.trouble}
  <Refused trouble={tree.trouble} onretry={() => tree.refresh()} />
{:else if tree.value}
  {const { game, rule, start } = $derived(tree.value)}
  {const chosen = $derived(follow(start, wanted))}
  <div class="repertoire">
    <ChosenMove {name} {game} {rule} {chosen} {onchoose} {onremoved} />
    <Lines {game} {start} {chosen} {onchoose} />
  </div>
{:else}
  <Waiting />
{/if}

<style>
  @media (orientation: landscape) {
    .repertoire {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-items: start;
      gap: 20px;
    }
  }
</style>
