<!-- What may reach a person on any page: a challenge, a call to their table, a lesson, and messages. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { club } from '../api/club.svelte';
  import type { Snapshot } from '../api/types';
  import { messages } from '../chat/open-chats.svelte';
  import { inbox } from '../chat/inbox.svelte';
  import { words } from '../chat/words';
  import { followPath } from '../classes/paths';
  import Loaded from '../kit/Loaded.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';

  /** `slim` is for a page with a board, which must not be covered. */
  let { slim = false }: { slim?: boolean } = $props();

  /** Put off until we next turn to another page. */
  const putOff = new SvelteSet<string>();
  const isNews = ({ id }: Snapshot) => !putOff.has(id) && router.path !== tablePath(id);
  const call = $derived(
    inbox.calls.find((it) => it.tournament && isNews(it)) ?? inbox.calls.find(isNews),
  );
  const table = $derived(inbox.challenges.filter(isNews).pop());

  /** A lesson is long, so it stays dismissed from page to page until it ends. */
  const dismissed = new SvelteSet<string>();
  const isFollowing = $derived(inbox.lessons.some((it) => router.path === followPath(it.class)));
  const lesson = $derived(inbox.lessons.find((it) => !dismissed.has(it.class)));

  $effect(() => {
    for (const id of dismissed)
      if (!inbox.lessons.some((it) => it.class === id)) dismissed.delete(id);
  });
  $effect(() => {
    void router.path;
    return () => {
      putOff.clear();
      messages.isSheetOpen = false;
    };
  });

  // Whom the last person at this tab was writing to is not for the next to see.
  const user = $derived(club.user?.id);
  $effect(() => (user ? () => void (messages.partner = null) : undefined));
</script>

<div class="unprinted" aria-live="polite">
  {#if call}
    {#await import('./OpponentWaiting.svelte').catch(() => null) then card}
      {#key call.id}
        {#if card}<card.default table={call} {slim} onlater={() => putOff.add(call.id)} />{/if}
      {/key}
    {/await}
  {:else if table}
    {#await import('./Challenge.svelte').catch(() => null) then card}
      {#key table.id}
        {#if card}<card.default {table} {slim} onlater={() => putOff.add(table.id)} />{/if}
      {/key}
    {/await}
  {:else if lesson && !isFollowing}
    {#await import('../teaching/LessonAlert.svelte').catch(() => null) then card}
      {#if card}<card.default {lesson} {slim} onlater={() => dismissed.add(lesson.class)} />{/if}
    {/await}
  {/if}
</div>
{#if messages.isSheetOpen}
  <Loaded floats part={import('../chat/ChatSheet.svelte')}>
    {#snippet children(ChatSheet)}<ChatSheet chats={messages} title={words().messages} />{/snippet}
  </Loaded>
{/if}
