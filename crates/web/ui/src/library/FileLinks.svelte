<!-- Offers several records as one file: JSON, and their game's usual format if they are of one game. -->
<script lang="ts">
  import type { GameKind, RecordFormat } from '../api/types';
  import { COLLECTION_FORMATS, formatName } from './formats';

  let { game, file }: { game?: GameKind | null; file(format: RecordFormat): string } = $props();
</script>

<div class="menu">
  <a class="button primary" href={file('json')} download>JSON</a>
  {#if game}
    <a class="button" href={file(COLLECTION_FORMATS[game])} download>
      {formatName(COLLECTION_FORMATS[game], game)}
    </a>
  {/if}
</div>
