<!-- Records to choose from. A press adds one to the board. -->
<script lang="ts">
  import type { PageSource } from '../../api/types';
  import Trouble from '../../kit/Trouble.svelte';

  interface Props {
    records: { id: string; title: string; facts: (string | null)[] }[];
    empty: string;
    onload(source: PageSource): Promise<void>;
  }

  let { records, empty, onload }: Props = $props();

  let isLoading = $state(false);
  let trouble = $state.raw<unknown>(null);

  async function load(record: string) {
    [isLoading, trouble] = [true, null];
    await onload({ kind: 'record', record }).catch((error) => (trouble = error));
    isLoading = false;
  }
</script>

<Trouble {trouble} />
{#if records.length === 0}
  <p class="empty">{empty}</p>
{:else}
  <ul class="rows">
    {#each records as { id, title, facts } (id)}
      <li>
        <button class="grow" disabled={isLoading} onclick={() => load(id)}>
          <b class="one-line">{title}</b>
          <span class="quiet one-line">{facts.filter(Boolean).join(' · ')}</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  button {
    display: grid;
    text-align: left;
  }
</style>
