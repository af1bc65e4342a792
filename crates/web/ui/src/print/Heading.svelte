<!-- What stands above a record on paper: its name, players, event, date and result. -->
<script lang="ts">
  import { GAME } from '../games/games';
  import { tableTitle } from '../games/naming';
  import { gameWords } from '../games/words';
  import { pairing, playerOf, recordTitle, resultName } from '../library/naming';
  import type { Numbered } from './chapter.svelte';
  import { words } from './words';

  /** A `bare` one has only the name, since the rest may give a problem away. */
  let { record, number, bare = false }: Numbered & { bare?: boolean } = $props();

  const { game, tags } = $derived(record);
  const title = $derived(recordTitle(record));
  const players = $derived(
    ([0, 1] as const).map((seat) =>
      words().player(gameWords().colours[GAME[game].colours[seat]], playerOf(record, seat)),
    ),
  );
  const facts = $derived([
    record.rule !== GAME[game].rules[0] && tableTitle(record),
    record.event !== title && record.event,
    tags.Site,
    tags.Date,
    record.result && resultName(record),
  ]);
</script>

<header>
  <svelte:element this={number ? 'h2' : 'h1'} class="title">
    {number ? `${number}. ${title}` : title}
  </svelte:element>
  {#if !bare}
    {#if pairing(record)}<p>{players.join(' · ')}</p>{/if}
    <p>{facts.filter(Boolean).join(' · ')}</p>
  {/if}
</header>

<style>
  header {
    margin-bottom: 2mm;
    overflow-wrap: anywhere;
    text-align: center;
    break-inside: avoid;
    break-after: avoid;
  }

  .title {
    margin-bottom: 1mm;
  }

  h2.title {
    font-size: 11.5pt;
  }

  p {
    font-size: 9pt;
  }
</style>
