<!-- Why the next round cannot be paired, if that is so, and each way on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import Awaited from '../../kit/Awaited.svelte';
  import Panel from '../../kit/Panel.svelte';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { words as shared } from '../words';
  import { impasseText } from './notes';
  import { words } from './words';

  interface Props {
    field: Field;
    followed: Followed;
    round: number;
    ondone(): void;
  }

  let { field, followed, round, ondone }: Props = $props();
  const impasse = new Fetched(async () => ({
    found: await get('/app/tournaments/{id}/impasse', { id: followed.id }),
  }));
  const w = $derived(words());
  const seq = $derived(field.tournament.seq);

  $effect(() => {
    void seq;
    void untrack(() => impasse.refresh());
  });
</script>

<Awaited answer={impasse}>
  {#snippet children({ found })}
    {#if found}
      <Panel title={w.impasse.title}>
        <p>{impasseText(field, found)}</p>
        <p class="quiet">{w.impasse.help}</p>
        <div class="buttons">
          {#each found.ways_on as relax, index (index)}
            <CommandButton
              {followed}
              primary={index === 0}
              label={w.impasse.allow(shared().list(relax.map((rule) => w.impasse.rules[rule])))}
              command={{ type: 'pair', round, relax, publish: false }}
              {ondone}
            />
          {/each}
          <CommandButton
            {followed}
            label={w.end.title}
            question={w.end}
            command={{ type: 'end' }}
          />
        </div>
      </Panel>
    {/if}
  {/snippet}
</Awaited>
