<!-- The unfinished tables, private ones too, each to watch or to close. -->
<script lang="ts">
  import { post } from '../api/http';
  import type { TableCard } from '../api/types';
  import { tableTitle } from '../games/naming';
  import { gameWords } from '../games/words';
  import Dialog from '../kit/Dialog.svelte';
  import Form from '../kit/Form.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { tablePath } from '../shell/paths';
  import { inHallOrder, sitterName } from './seating';
  import { words } from './words';

  let { tables, onchange }: { tables: TableCard[]; onchange(): void } = $props();
  let doomed = $state.raw<TableCard | null>(null);
  const w = $derived(words().tables);
  const players = (table: TableCard) => table.seats.map(sitterName).join(' – ');

  function facts(table: TableCard): string {
    const parts = [
      tableTitle(table),
      table.number !== null && gameWords().tableNumber(table.number),
      table.private && w.private,
      table.rated && w.rated,
      table.status === 'playing' ? gameWords().moveCount(table.plies) : w.states[table.status],
      table.watchers > 0 && w.watchers(table.watchers),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  async function close() {
    if (doomed) await post('/app/admin/tables/{id}/close', { id: doomed.id });
    doomed = null;
    onchange();
  }
</script>

{#if tables.length === 0}
  <p class="empty">{w.none}</p>
{:else}
  <ul class="rows">
    {#each inHallOrder(tables) as table (table.id)}
      <li>
        <div class="grow">
          <p class="one-line">{players(table)}</p>
          <p class="quiet">{facts(table)}</p>
        </div>
        <a class="button" href={tablePath(table.id)}>{w.watch}</a>
        <IconButton icon="discard" label={w.close} onclick={() => (doomed = table)} />
      </li>
    {/each}
  </ul>
{/if}

{#if doomed}
  <Dialog title={w.closeTitle} narrow onclose={() => (doomed = null)}>
    <Form action={w.close} main onsend={close}>
      <p><b>{players(doomed)}</b></p>
      <p>{w.closeText}</p>
    </Form>
  </Dialog>
{/if}
