<!-- An open teaching board: hands it to each part, and listens for the clicker. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import type { TeachingView } from '../api/types';
  import FullScreen from '../console/projector/FullScreen.svelte';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Trouble from '../kit/Trouble.svelte';
  import HelpLink from '../shell/HelpLink.svelte';
  import { listenToClicker } from './clicker';
  import LessonLayout from './LessonLayout.svelte';
  import { liveness } from './liveness.svelte';
  import SidePanel from './SidePanel.svelte';
  import type { Teaching } from './teaching.svelte';
  import TeachingBoard from './TeachingBoard.svelte';
  import TeachingDialogs from './TeachingDialogs.svelte';
  import ToClass from './ToClass.svelte';
  import Toolbar from './Toolbar.svelte';
  import { Tools } from './tools.svelte';
  import { words } from './words';

  let { id, teaching, view }: { id: string; teaching: Teaching; view: TeachingView } = $props();

  const tools = untrack(() => new Tools(teaching));
  const isLive = liveness(() => view.board);
  const w = $derived(words());
  const { page } = $derived(view.board);
  const online = $derived(view.pupils.filter((it) => it.online).length);

  onMount(() => listenToClicker((type) => teaching.command({ type })));
</script>

<h1 class="unseen">{w.title}</h1>

<LessonLayout {page}>
  {#snippet head()}
    <ToClass {id} />
    <button class="pages grow" title={w.pages} onclick={() => (tools.dialog = 'pages')}>
      <b class="one-line">
        {page ? [w.pageOf(view.page + 1, view.pages.length), page.title].join(' ') : w.title}
      </b>
      <span class="one-line">{isLive() ? w.online(online, view.pupils.length) : w.unseen}</span>
    </button>
    <span class="whole"><FullScreen /></span>
    <span class="whole"><HelpLink /></span>
    <button
      class={['button live', { primary: !isLive() }]}
      onclick={() => teaching.command({ type: 'live', live: !isLive() })}
    >
      {isLive() ? w.end : w.begin}
    </button>
  {/snippet}
  {#snippet board(aspect)}
    {#if page}
      {#key page.game}<TeachingBoard {teaching} {tools} {page} {aspect} />{/key}
    {:else}
      <div class="empty">
        <p>{w.blank}</p>
        {#each GAMES as game (game)}
          <button
            class="button"
            onclick={() =>
              teaching.watch(teaching.load({ kind: 'line', line: { game, moves: [] } }))}
          >
            {gameWords().games[game]}
          </button>
        {/each}
      </div>
    {/if}
  {/snippet}
  {#snippet panel()}
    {#if club.lost}<p class="trouble" role="alert">{w.reconnecting}</p>{/if}
    <Trouble trouble={teaching.trouble} />
    {#if page}<SidePanel {teaching} {tools} {view} {page} />{/if}
  {/snippet}
  {#snippet foot()}<Toolbar {teaching} {tools} />{/snippet}
</LessonLayout>

<TeachingDialogs {id} {teaching} {tools} {view} />

<style>
  .pages {
    display: grid;
    min-height: 42px;
    line-height: 1.2;
    text-align: left;
  }

  b {
    font-size: max(0.85em, 0.9375rem);
  }

  .pages span {
    color: var(--quiet);
    font-size: max(0.6em, 0.75rem);
  }

  .whole,
  .live {
    flex: none;
    font-size: max(0.7em, 0.9375rem);
  }

  .live {
    min-height: 2.8em;
  }

  .empty {
    align-content: center;
    height: 100%;
  }

  .empty p {
    width: 100%;
  }

  .empty button {
    min-height: 2.8em;
  }

  /* The menu has it too. */
  @media (max-width: 599px), (max-width: 1099px) and (orientation: landscape) {
    .whole {
      display: none;
    }
  }
</style>
