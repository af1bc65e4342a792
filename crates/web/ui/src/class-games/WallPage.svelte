<!-- The teacher's wall: every board of one class, which can have the whole screen. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get, Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import type { TableView } from '../api/types';
  import { CLASSES_PATH, classPath } from '../classes/paths';
  import FullScreen from '../console/projector/FullScreen.svelte';
  import Awaited from '../kit/Awaited.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Icon from '../kit/Icon.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { words as kitWords } from '../kit/words';
  import { words as tableWords } from '../table/words';
  import { LiveWall } from './live-wall';
  import { playersOf, tally } from './tally';
  import WallBoards from './WallBoards.svelte';
  import WallButtons from './WallButtons.svelte';
  import { words } from './words';

  /** The refusals that asking again does not mend. */
  const FINAL = ['no_such_class', 'teachers_only', 'unauthorized'];

  let { id }: { id: string } = $props();
  let isFull = $state(Boolean(document.fullscreenElement));
  let isClosing = $state(false);
  let asked = $state.raw<TableView | null>(null);
  let trouble = $state.raw<unknown>(null);
  let page = $state<HTMLElement>();
  let [windowHeight, barHeight] = $state([0, 0]);

  const wall = new LiveWall(untrack(() => id));
  const view = new Fetched(() => get('/app/classes/{id}', { id }));
  const w = $derived(words());
  const isBarred = $derived(wall.trouble instanceof Refusal && FINAL.includes(wall.trouble.code));
  const height = $derived(windowHeight - barHeight - (isFull ? 0 : (page?.offsetTop ?? 0)));

  onMount(() => void view.refresh());
  $effect(() => (isBarred ? undefined : untrack(() => wall.watch())));

  function close(table: string) {
    [isClosing, trouble] = [false, null];
    wall.command({ type: 'close', table }).catch((it) => (trouble = it));
  }
</script>

<svelte:window bind:innerHeight={windowHeight} />
<svelte:document onfullscreenchange={() => (isFull = Boolean(document.fullscreenElement))} />

{#if isBarred}
  <DeadEnd title={w.wall} help={explain(wall.trouble)}>
    <a class="button primary" href={CLASSES_PATH}>{w.toClasses}</a>
  </DeadEnd>
{:else}
  <div class={['wall', { full: isFull }]} bind:this={page}>
    <div class="bar" bind:offsetHeight={barHeight}>
      <div class="title">
        <a
          class="button bare"
          href={classPath(id, 'games')}
          aria-label={tableWords().actions.class}
        >
          <Icon name="back" />
        </a>
        <div class="grow">
          <h1 class="one-line">{view.value?.card.name || w.wall}</h1>
          <p class="quiet" role="status">{wall.value ? tally(wall.value) : ''}</p>
        </div>
      </div>
      {#if wall.value}
        <WallButtons {wall} heard={wall.value} />
        {#if wall.value.boards.some(({ result }) => !result)}
          <button class="button bare" onclick={() => (isClosing = !isClosing)}>
            {isClosing ? kitWords().cancel : w.closeOne}
          </button>
        {/if}
      {/if}
      <FullScreen />
      <Trouble {trouble} />
    </div>
    <Awaited answer={wall}>
      {#snippet children({ boards, at })}
        {#if boards.length === 0}
          <p class="empty">
            {w.wallIsEmpty}
            <a class="button primary" href={classPath(id, 'games')}>{w.newRound}</a>
          </p>
        {:else}
          <WallBoards
            {boards}
            heardAt={at}
            {height}
            onclose={isClosing ? (table) => (asked = table) : undefined}
          />
        {/if}
      {/snippet}
    </Awaited>
  </div>
{/if}

{#if asked}
  {const table = $derived(asked)}
  <Confirm
    question={{ title: w.closeTitle, text: w.closeText(playersOf(table)), yes: w.close }}
    onyes={() => close(table.id)}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  .wall {
    padding: 0 8px;
    background: var(--page);
  }

  .full {
    position: fixed;
    inset: 0;
    z-index: 5;
    overflow-y: auto;
  }

  .bar {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding: 6px 0;
    background: var(--page);
  }

  .title {
    display: flex;
    flex: 1 1 18rem;
    align-items: center;
    min-width: 0;
  }

  h1 {
    font-size: 1.15rem;
  }

  .empty {
    margin: 16px 8px;
  }
</style>
