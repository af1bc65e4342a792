<!-- Who may enter. An admin can keep a new tournament for one class. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../../api/club.svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { Access } from '../../api/types';
  import { className } from '../../console/class/naming';
  import Choice from '../../kit/Choice.svelte';
  import { words as shared } from '../words';
  import type { Choices } from './choices';
  import { words } from './words';

  let { isNew, choices = $bindable() }: { isNew: boolean; choices: Choices } = $props();
  const classes = new Fetched(() => get('/app/admin/classes'));
  const groups = $derived(classes.value ?? []);
  const options = $derived<Access[]>(
    groups.length > 0 ? ['code', 'open', 'class'] : ['code', 'open'],
  );

  onMount(() => {
    if (isNew && club.user?.admin) void classes.refresh();
  });

  function choose(access: Access) {
    choices.access = access;
    choices.class ??= groups[0]?.id ?? null;
  }
</script>

<Choice
  legend={words().access}
  {options}
  label={(it) => shared().accesses[it]}
  hint={words().accesses[choices.access]}
  value={choices.access}
  onchange={choose}
/>
{#if choices.access === 'class'}
  <select class="field" aria-label={words().class} bind:value={choices.class}>
    {#each groups as group (group.id)}<option value={group.id}>{className(group)}</option>{/each}
  </select>
{/if}
