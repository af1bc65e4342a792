<!-- The ways to put a tournament on paper and into files. -->
<script lang="ts">
  import { href } from '../api/routes';
  import type { RecordFormat, Tournament } from '../api/types';
  import { language } from '../i18n/language.svelte';
  import Panel from '../kit/Panel.svelte';
  import { COLLECTION_FORMATS, formatName } from '../library/formats';
  import { printPath, SHEETS } from './paths';
  import { words } from './words';

  let { tournament }: { tournament: Tournament } = $props();
  const { id, game, system } = $derived(tournament);
  const w = $derived(words());
  const formats = $derived<RecordFormat[]>([COLLECTION_FORMATS[game], 'json']);
  const table = (format: 'csv' | 'trf') =>
    href('/api/v1/tournaments/{id}/export', { id, query: { format, lang: language.current } });
  const games = (format: RecordFormat) =>
    href('/api/v1/tournaments/{id}/games', { id, query: { format } });
</script>

<Panel title={w.paper} help={w.paperHelp}>
  <div class="buttons">
    {#each SHEETS as sheet (sheet)}
      <a class="button" href={printPath(id, sheet)}>{w.sheets[sheet]}</a>
    {/each}
  </div>
</Panel>
<Panel title={w.downloads} help={w.downloadsHelp}>
  <div class="buttons">
    <a class="button" href={table('csv')} download>{w.sheets.crosstable} · CSV</a>
    {#if system !== 'arena'}<a class="button" href={table('trf')} download>TRF</a>{/if}
    {#each formats as format (format)}
      <a class="button" href={games(format)} download>{w.allGames} · {formatName(format, game)}</a>
    {/each}
  </div>
</Panel>
