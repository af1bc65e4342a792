<!-- Chooses among the pages of classes, and fetches only the one that is wanted. -->
<script lang="ts">
  import '../api/puzzles';
  import Loaded from '../kit/Loaded.svelte';
  import './refusals';

  let { id, part, detail }: { id?: string; part?: string; detail?: string } = $props();
</script>

{#if !id}
  <Loaded part={import('./ClassesPage.svelte')}>{#snippet children(Page)}<Page />{/snippet}</Loaded>
{:else if id === 'join'}
  <Loaded part={import('./JoinPage.svelte')}>
    {#snippet children(Page)}<Page code={part} />{/snippet}
  </Loaded>
{:else if part === 'work'}
  <Loaded part={import('../homework/WorkPage.svelte')}>
    {#snippet children(Page)}<Page {id} number={detail} />{/snippet}
  </Loaded>
{:else if part === 'board'}
  <Loaded part={import('../teaching/TeachingPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else if part === 'follow'}
  <Loaded part={import('../teaching/FollowPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else if part === 'wall'}
  <Loaded part={import('../class-games/WallPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else if part === 'pupils' && detail}
  <Loaded part={import('../homework/PupilPage.svelte')}>
    {#snippet children(Page)}<Page {id} pupil={detail} />{/snippet}
  </Loaded>
{:else if part === 'homework' && detail === 'new'}
  <Loaded part={import('../homework/NewHomeworkPage.svelte')}>
    {#snippet children(Page)}<Page {id} />{/snippet}
  </Loaded>
{:else if part === 'homework' && detail}
  <Loaded part={import('../homework/GridPage.svelte')}>
    {#snippet children(Page)}<Page homework={detail} />{/snippet}
  </Loaded>
{:else}
  <Loaded part={import('./ClassPage.svelte')}>
    {#snippet children(Page)}<Page {id} tab={part} />{/snippet}
  </Loaded>
{/if}
