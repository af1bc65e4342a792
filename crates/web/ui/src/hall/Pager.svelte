<!-- Turns the pages of a hall that has more tables than one page holds. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { pageCount, type HallState } from './hall-state';
  import { words } from './words';

  interface Props {
    view: HallState;
    game: GameKind;
    onturn(page: number): void;
  }

  let { view, game, onturn }: Props = $props();
  const pages = $derived(Array.from({ length: pageCount(view, game) }, (_, page) => page));
  const length = $derived(view.page_length);
</script>

{#if pages.length > 1}
  <select
    class="field"
    aria-label={words().page}
    value={view.page}
    onchange={(event) => onturn(Number(event.currentTarget.value))}
  >
    {#each pages as page (page)}
      <option value={page}>{words().numbers(page * length + 1, (page + 1) * length)}</option>
    {/each}
  </select>
{/if}

<style>
  select {
    flex: 1 0 auto;
    width: auto;
    height: 42px;
  }
</style>
