<!-- A record's players, and its other tags. -->
<script lang="ts">
  import type { RecordView } from '../api/types';
  import SideToken from '../board/SideToken.svelte';
  import { GAME } from '../games/games';
  import { gameWords } from '../games/words';
  import { playerOf } from '../library/naming';
  import { preferences } from '../settings/preferences.svelte';
  import { otherTags, tagName, tagText } from './tags';

  let { record }: { record: RecordView } = $props();
  const { game } = $derived(record);
</script>

<dl>
  {#each [0, 1] as const as seat (seat)}
    {const colour = $derived(GAME[game].colours[seat])}
    <div class="player">
      <dt>
        <SideToken {game} {colour} look={preferences.look} />
        <span class="unseen">{gameWords().colours[colour]}</span>
      </dt>
      <dd>{playerOf(record, seat)}</dd>
    </div>
  {/each}
  {#each otherTags(record) as name (name)}
    <div>
      <dt class="quiet">{tagName(name)}</dt>
      <dd>{tagText(record, name)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    --token-size: 28px;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 7px;
    margin: 0;
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    grid-template-columns: 4.75rem minmax(0, 1fr);
    gap: 8px;
    font-size: 0.875rem;
  }

  .player {
    position: relative;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    font-size: 1rem;
    font-weight: 600;
  }

  dd {
    margin: 0;
  }
</style>
