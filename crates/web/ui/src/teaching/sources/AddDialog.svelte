<!-- Adds pages to the board, from one of their sources. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Follower, GameKind, PageSource } from '../../api/types';
  import { GAMES } from '../../games/games';
  import Dialog from '../../kit/Dialog.svelte';
  import TabList from '../../kit/TabList.svelte';
  import type { Teaching } from '../teaching.svelte';
  import { words } from '../words';
  import NewBoard from './NewBoard.svelte';
  import PupilGames from './PupilGames.svelte';
  import PuzzleSource from './PuzzleSource.svelte';
  import RecordSource from './RecordSource.svelte';

  interface Props {
    id: string;
    teaching: Teaching;
    pupils: Follower[];
    onclose(): void;
  }

  let { id, teaching, pupils, onclose }: Props = $props();

  const TABS = ['board', 'record', 'puzzle', 'game'] as const;

  const panel = $props.id();
  let tab = $state<(typeof TABS)[number]>('board');
  let game = $state<GameKind>(untrack(() => teaching.page?.game ?? GAMES[0] ?? 'xiangqi'));
  const w = $derived(words());

  const onload = (...sources: PageSource[]) => teaching.load(...sources).then(onclose);
</script>

<Dialog title={w.addPage} {onclose}>
  <TabList label={w.addPage} {panel} tabs={TABS} value={tab} onchange={(to) => (tab = to)}>
    {#snippet children(name)}{w.sources[name]}{/snippet}
  </TabList>
  <div id={panel} role="tabpanel" aria-label={w.sources[tab]}>
    {#if tab === 'board'}
      <NewBoard bind:game {onload} />
    {:else if tab === 'record'}
      <RecordSource {onload} />
    {:else if tab === 'puzzle'}
      <PuzzleSource bind:game {onload} />
    {:else}
      <PupilGames {id} {pupils} {onload} />
    {/if}
  </div>
</Dialog>

<style>
  /* The tabs stay where they are, whichever is chosen. */
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 14px;
    height: min(31rem, 68vh);
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
