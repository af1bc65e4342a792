<!-- A teacher's buttons that enter the pupils of the tournament's class. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import CommandButton from '../CommandButton.svelte';
  import type { Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import { words } from './words';

  const ASK_EVERY_MS = 3_000;

  let { id, field, followed }: { id: string; field: Field; followed: Followed } = $props();
  const view = new Fetched(() => get('/app/classes/{id}', { id }));
  const entered = $derived(new Set(field.inOrder.map(({ user }) => user)));
  const missing = $derived(view.value?.pupils.filter((it) => !entered.has(it.id)) ?? []);

  onMount(() => view.poll(ASK_EVERY_MS));
</script>

{#each [true, false] as online (online)}
  {const pupils = $derived(missing.filter((it) => it.online === online))}
  {#if pupils.length > 0}
    <CommandButton
      {followed}
      label={words()[online ? 'enterPresent' : 'enterAbsent'](pupils.length)}
      command={{ type: 'enter', entrants: pupils.map((it) => ({ user: it.id })) }}
      primary={online && entered.size < 2}
    />
  {/if}
{/each}
