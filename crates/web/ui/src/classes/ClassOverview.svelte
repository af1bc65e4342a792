<!-- The list of one's classes and whatever a page adds to it, beside the way to make or join one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { live } from '../api/live.svelte';
  import type { ClassCard } from '../api/types';
  import Columns from '../console/Columns.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import Folded from '../kit/Folded.svelte';
  import Panel from '../kit/Panel.svelte';
  import ClassRow from './ClassRow.svelte';
  import CodeEntry from './CodeEntry.svelte';
  import NewClass from './NewClass.svelte';
  import './refusals';
  import Stack from './Stack.svelte';
  import { mayTeach, myClasses } from './standing';
  import { words } from './words';

  let { children: more }: { children?: Snippet } = $props();
  const classes = live('classes', myClasses);
  const current = $derived(classes.value?.filter((it) => !it.archived) ?? []);
  const archived = $derived(classes.value?.filter((it) => it.archived) ?? []);
  const w = $derived(words().list);

  $effect(() => void classes.refresh());
</script>

{#snippet rows(cards: ClassCard[])}
  <ul class="rows">
    {#each cards as card (card.id)}
      <li><ClassRow {card} onchange={() => classes.refresh()} /></li>
    {/each}
  </ul>
{/snippet}

<Columns>
  <Stack>
    <Panel title={w.title}>
      <Awaited answer={classes} />
      {#if current.length > 0}
        {@render rows(current)}
      {:else if classes.value}
        <p class="empty">{mayTeach() ? w.noneToTeach : w.noneToAttend}</p>
      {/if}
      {#if archived.length > 0}
        <Folded label={w.archived(archived.length)}>{@render rows(archived)}</Folded>
      {/if}
    </Panel>
    {@render more?.()}
  </Stack>
  <Stack>
    {#if mayTeach()}<NewClass {current} />{:else}<CodeEntry />{/if}
  </Stack>
</Columns>
