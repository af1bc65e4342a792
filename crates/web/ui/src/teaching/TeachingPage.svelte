<!-- Opens a class's teaching board for its teacher, and keeps it up to date. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { repeat } from '../api/fetched.svelte';
  import { get, post, Refusal } from '../api/http';
  import { live, whenStale } from '../api/live.svelte';
  import { explain } from '../api/refusals';
  import { CLASSES_PATH, classPath, followPath } from '../classes/paths';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as kitWords } from '../kit/words';
  import Lectern from './Lectern.svelte';
  import { Teaching } from './teaching.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  /** The club sends no news of who comes online. */
  const LOOK_EVERY_MS = 10_000;

  const teaching = new Teaching({
    look: () => get('/app/classes/{id}/board', { id }),
    edit: (body) => post('/app/classes/{id}/board', { id, body }),
  });
  const taught = live('classes', () => get('/app/classes/{id}', { id }));
  const w = $derived(words());
  const { view, unread } = $derived(teaching);
  const code = $derived(unread instanceof Refusal && unread.code);

  onMount(() => void taught.refresh());
  onMount(() =>
    repeat(
      () => teaching.refresh(),
      () => LOOK_EVERY_MS,
    ),
  );
  whenStale('teaching', () => teaching.refresh());
  whenStale('classes', () => teaching.refresh());
</script>

<svelte:head><title>{w.title}</title></svelte:head>

{#if taught.value?.card.archived}
  <DeadEnd title={w.missing} help={explain(new Refusal('class_archived'))}>
    <a class="button primary" href={classPath(id, 'settings')}>{w.toClass}</a>
  </DeadEnd>
{:else if view && code !== 'no_such_class'}
  <Lectern {id} {teaching} {view} />
{:else if unread}
  <DeadEnd title={w.missing} help={explain(unread)}>
    {#if code === 'teachers_only'}
      <a class="button primary" href={followPath(id)}>{w.follow}</a>
    {:else}
      <button class="button" onclick={() => teaching.refresh()}>{kitWords().retry}</button>
    {/if}
    <a class="button" href={CLASSES_PATH}>{w.toClasses}</a>
  </DeadEnd>
{:else}
  <Waiting />
{/if}
