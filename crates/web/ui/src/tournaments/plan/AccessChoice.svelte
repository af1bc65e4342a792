<!-- Who may enter. A new tournament can be kept for a class that one teaches or is in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { club } from '../../api/club.svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { Access, ClassCard } from '../../api/types';
  import Awaited from '../../kit/Awaited.svelte';
  import { className } from '../../classes/naming';
  import Choice from '../../kit/Choice.svelte';
  import { organisesFreely } from '../organising';
  import { words as shared } from '../words';
  import type { Choices } from './choices';
  import { words } from './words';

  let { isNew, choices = $bindable() }: { isNew: boolean; choices: Choices } = $props();
  const hasClasses = $derived(
    isNew && (club.user?.admin || club.user?.teacher || club.user?.pupil),
  );
  const mustBeForClass = $derived(isNew && (club.user?.pupil || !organisesFreely()));
  const classes = new Fetched(async () => {
    const cards = (await get('/api/v1/classes')).filter(isOpenToUs);
    if (!cards.some(({ id }) => id === choices.class)) choices.class = cards[0]?.id ?? null;
    if (cards.length === 0) choices.access = 'code';
    else if (mustBeForClass) choices.access = 'class';
    return cards;
  });
  const options = $derived.by((): Access[] => {
    if (!classes.value?.length) return ['code', 'open'];
    return mustBeForClass ? ['class'] : ['code', 'open', 'class'];
  });

  onMount(() => {
    if (hasClasses) void classes.refresh();
    else if (isNew) choices.access = 'code';
  });

  function isOpenToUs({ archived, you }: ClassCard): boolean {
    return !archived && (you === 'teacher' || (you === 'pupil' && organisesFreely()));
  }
</script>

{#if hasClasses && classes.value === null}
  <Awaited answer={classes} />
{:else}
  <Choice
    legend={words().access}
    {options}
    label={(it) => shared().accesses[it]}
    hint={words().accesses[choices.access]}
    value={choices.access}
    onchange={(access) => (choices.access = access)}
  />
  {#if choices.access === 'class'}
    <select class="field" aria-label={words().class} bind:value={choices.class}>
      {#each classes.value as it (it.id)}
        <option value={it.id}>{className(it)}</option>
      {/each}
    </select>
  {/if}
{/if}
