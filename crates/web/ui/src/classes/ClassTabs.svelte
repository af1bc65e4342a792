<!-- A class for those who run it: what a lesson needs at hand, the tabs, and the one that is open. -->
<script lang="ts">
  import type { ClassView } from '../api/types';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import Loaded from '../kit/Loaded.svelte';
  import ClassFacts from './ClassFacts.svelte';
  import LessonSwitches from './LessonSwitches.svelte';
  import { className } from './naming';
  import { classPath, type ClassTab, teachingPath, wallPath } from './paths';
  import PupilsTab from './pupils/PupilsTab.svelte';
  import SettingsTab from './SettingsTab.svelte';
  import type { Send } from './standing';
  import { words } from './words';

  const TABS: ClassTab[] = ['pupils', 'homework', 'games', 'settings'];

  let { view, tab, send }: { view: ClassView; tab?: string; send: Send } = $props();
  const { card } = $derived(view);
  const id = $derived(card.id);
  const open = $derived(TABS.find((it) => it === tab) ?? 'pupils');
  const w = $derived(words().page);
  const tabs = $derived(
    TABS.map((it) => ({ name: w.tabs[it], href: classPath(id, it), current: it === open })),
  );
</script>

<div class="head unprinted">
  <div class="name">
    <h1>{className(card)}</h1>
    <ClassFacts {card} />
  </div>
  {#if card.archived}
    <p class="empty">{w.archived}</p>
  {:else}
    <div class="menu">
      <a class="button primary" href={teachingPath(id)}>{w.board}</a>
      <a class="button" href={wallPath(id)}>{w.wall}</a>
    </div>
    <div class="switches card"><LessonSwitches {id} /></div>
  {/if}
  <div class="tabs"><LinkTabs label={className(card)} {tabs} /></div>
</div>

{#if open === 'pupils'}
  <PupilsTab {view} {send} />
{:else if open === 'homework'}
  <Loaded part={import('../homework/HomeworkTab.svelte')}>
    {#snippet children(HomeworkTab)}<HomeworkTab {view} />{/snippet}
  </Loaded>
{:else if open === 'games'}
  <Loaded part={import('../class-games/GamesTab.svelte')}>
    {#snippet children(GamesTab)}<GamesTab {view} />{/snippet}
  </Loaded>
{:else}
  <SettingsTab {card} {send} />
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
  }

  .name {
    flex: 1000 1 18rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .menu {
    flex: 1 1 18rem;
  }

  .empty,
  .switches,
  .tabs {
    width: 100%;
  }

  .empty,
  .switches {
    padding: 10px 14px;
  }
</style>
