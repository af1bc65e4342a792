<!-- Offers all of a person's games at once. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { href, type Query } from '../api/routes';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Dialog from '../kit/Dialog.svelte';
  import { COLLECTION_FORMATS, formatName } from './formats';
  import { words } from './words';

  let { onclose }: { onclose(): void } = $props();

  const file = (query: Query<'/api/v1/records/export'>) =>
    href('/api/v1/records/export', { query });
  const w = $derived(words());
</script>

<Dialog title={w.downloadTitle} narrow {onclose}>
  {#if club.user}
    <p class="quiet">{w.downloadHelp}</p>
    <div>
      <a class="button primary" href={file({})} download>{w.allGames} · JSON</a>
      {#each GAMES as game (game)}
        <a class="button" href={file({ game, format: COLLECTION_FORMATS[game] })} download>
          {gameWords().games[game]} · {formatName(COLLECTION_FORMATS[game], game)}
        </a>
      {/each}
    </div>
  {:else}
    <p class="empty">{w.empty.mine}</p>
  {/if}
</Dialog>

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
