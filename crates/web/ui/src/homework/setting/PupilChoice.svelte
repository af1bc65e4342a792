<!-- The whole class, which is null, or some of its pupils. -->
<script lang="ts">
  import type { PupilView } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import { words } from './words';

  let { pupils, ticked = $bindable() }: { pupils: PupilView[]; ticked: string[] | null } = $props();

  const w = $derived(words());
</script>

<Choice
  legend={w.forWhom}
  options={['all', 'some'] as const}
  label={(whom) => w.whom[whom]}
  value={ticked ? 'some' : 'all'}
  hint={pupils.length === 0 ? w.noPupils : undefined}
  onchange={(whom) => (ticked = whom === 'some' ? [] : null)}
/>
{#if ticked}
  <div role="group" aria-label={w.whom.some}>
    {#each pupils as { id, name } (id)}
      <label>
        <input type="checkbox" value={id} bind:group={ticked} /><span class="one-line">{name}</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    column-gap: 8px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 2.25rem;
  }

  input {
    flex: none;
    accent-color: var(--accent);
  }
</style>
