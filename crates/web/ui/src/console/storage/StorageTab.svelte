<!-- How full the disk is, who takes the most of it, and the way to free some. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { Whose } from '../../api/types';
  import { personName } from '../../games/naming';
  import Avatar from '../../kit/Avatar.svelte';
  import Awaited from '../../kit/Awaited.svelte';
  import Panel from '../../kit/Panel.svelte';
  import ProgressBar from '../../kit/ProgressBar.svelte';
  import { sizeText } from '../../library/import/words';
  import Columns from '../Columns.svelte';
  import { words as consoleWords } from '../words';
  import ClearDialog from './ClearDialog.svelte';
  import { words } from './words';

  const storage = new Fetched(() => get('/app/admin/storage'));
  let chosen = $state.raw<{ name: string; whose: Whose } | null>(null);
  const w = $derived(words());

  onMount(() => void storage.refresh());

  function close() {
    chosen = null;
    void storage.refresh();
  }
</script>

{#snippet free(name: string, whose: Whose)}
  <button class="button" aria-haspopup="dialog" onclick={() => (chosen = { name, whose })}>
    {w.free}<span class="unseen">{name}</span>
  </button>
{/snippet}

<Awaited answer={storage}>
  {#snippet children({ disk, guests_bytes, guests_quota_bytes, owners })}
    <Columns>
      <Panel title={w.disk}>
        <p>
          {disk ? w.diskUse(sizeText(disk.used_bytes), sizeText(disk.free_bytes)) : w.inPostgres}
        </p>
        {#if disk?.is_low}<p class="trouble">{w.low}</p>{/if}
      </Panel>
      <Panel title={w.guests}>
        <ProgressBar
          label={w.guestsUse(sizeText(guests_bytes), sizeText(guests_quota_bytes))}
          share={guests_bytes / guests_quota_bytes}
        />
        {#if guests_bytes > 0}<div>{@render free(w.allGuests, 'guests')}</div>{/if}
      </Panel>
    </Columns>
    <Panel title={w.owners}>
      {#if owners.length === 0}
        <p class="empty">{w.nobody}</p>
      {:else}
        <ul class="rows">
          {#each owners as owner (owner.id)}
            {const name = $derived(personName(owner.name))}
            <li>
              <Avatar {name} />
              <div class="grow">
                <p class="one-line">
                  <b>{name}</b>
                  {#if !owner.member}<span class="tag">{consoleWords().people.guest}</span>{/if}
                </p>
                <p class="quiet one-line">{w.holding(sizeText(owner.bytes), owner.records)}</p>
              </div>
              {@render free(name, { person: owner.id })}
            </li>
          {/each}
        </ul>
      {/if}
    </Panel>
  {/snippet}
</Awaited>

{#if chosen}<ClearDialog {...chosen} onclose={close} />{/if}
