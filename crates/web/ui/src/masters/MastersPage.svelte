<!-- The gallery of one game, and the styles that were learned at this club. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { opponentsIn } from '../api/styles';
  import type { GameKind, StyleCard } from '../api/types';
  import { reach } from '../device/reach.svelte';
  import { GAME, GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Awaited from '../kit/Awaited.svelte';
  import LinkTabs from '../kit/LinkTabs.svelte';
  import Page from '../kit/Page.svelte';
  import { words as kitWords } from '../kit/words';
  import { lastSetup } from '../new-game/last-setup';
  import NewGameDialog from '../new-game/NewGameDialog.svelte';
  import type { Opponent, Setup } from '../new-game/setup';
  import { words as newGameWords } from '../new-game/words';
  import { mastersPath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { styleLabel } from './labels';
  import LearnDialog from './LearnDialog.svelte';
  import LikenessPanel from './LikenessPanel.svelte';
  import MasterCard from './MasterCard.svelte';
  import StyleDialog from './StyleDialog.svelte';
  import { words } from './words';

  const KINDS = ['person', 'manual', 'engine'] as const;

  let { game }: { game: GameKind } = $props();

  const opponents = new Fetched(() => opponentsIn(game));
  let picked = $state.raw<StyleCard | null>(null);
  let isLearning = $state(false);
  let newGame = $state.raw<{ opponent: Opponent; chosen?: Partial<Setup> } | null>(null);
  let detailedId = $state(new URLSearchParams(router.query).get('style'));

  const w = $derived(words());
  const styles = $derived(opponents.value?.styles ?? []);
  const detailed = $derived(styles.find(({ id }) => id === detailedId));
  const tabs = $derived(
    GAMES.map((it) => ({
      name: gameWords().games[it],
      href: mastersPath(it),
      current: it === game,
    })),
  );

  onMount(() => void opponents.refresh());

  function play({ id }: StyleCard) {
    [newGame, detailedId] = [{ opponent: 'computer', chosen: { style: id, engine: null } }, null];
  }

  /** The first that is picked waits for a second. */
  function pick(style: StyleCard) {
    const rival = picked;
    picked = rival ? null : style;
    if (!rival || rival.id === style.id) return;
    const [first, second] = lastSetup(game).performers;
    const performers: Setup['performers'] = [
      { ...first, style: rival.id },
      { ...second, style: style.id },
    ];
    newGame = { opponent: 'exhibition', chosen: { performers } };
  }

  /** The dialog may have found that a style on this page has gone. */
  function leaveNewGame() {
    newGame = null;
    void opponents.refresh();
  }

  async function welcome(style: StyleCard) {
    if (style.game !== game) return router.go(`${mastersPath(style.game)}?style=${style.id}`);
    await opponents.refresh();
    [isLearning, detailedId] = [false, style.id];
  }
</script>

{#snippet cards(title: string, some: StyleCard[])}
  <h2 class="kai">{title}</h2>
  <div class="cards">
    {#each some as style (style.id)}
      <MasterCard
        {style}
        label={styleLabel(style, styles)}
        isPicked={picked?.id === style.id}
        onplay={() => play(style)}
        onpick={() => pick(style)}
        ondetails={() => (detailedId = style.id)}
      />
    {/each}
  </div>
{/snippet}

<Page width="1200px">
  <header>
    <div class="grow">
      <h1 class="kai">{w.heading}</h1>
      <p class="quiet">{w.lede}</p>
    </div>
    <div class="buttons">
      <button class="button" onclick={() => (newGame = { opponent: 'exhibition' })}>
        {newGameWords().opponents.exhibition}
      </button>
      {#if !reach.isOut}
        <button
          class="button primary"
          disabled={!opponents.value}
          onclick={() => (isLearning = true)}
        >
          {w.learn}
        </button>
      {/if}
    </div>
  </header>
  <LinkTabs label={w.games} {tabs} />
  {#if GAME[game].mastersAreEngines}<p class="caveat">{w.enginesOnly}</p>{/if}
  <Awaited answer={opponents}>
    {const learned = $derived(styles.filter((style) => !style.gallery))}
    {#if !reach.isOut}<LikenessPanel
        {game}
        {styles}
        onchoose={({ id }) => (detailedId = id)}
      />{/if}
    {#if learned.length > 0}{@render cards(w.learnedHere, learned)}{/if}
    {#each KINDS as kind (kind)}
      {const some = $derived(styles.filter((style) => style.gallery && style.kind === kind))}
      {#if some.length > 0}{@render cards(w.groups[kind], some)}{/if}
    {/each}
    {#if learned.length === 0 && !reach.isOut}
      <h2 class="kai">{w.learnedHere}</h2>
      <p class="empty">{w.noneHere}</p>
    {/if}
  </Awaited>
</Page>

<div role="status">
  {#if picked}
    <div class="waiting card">
      <p class="grow">{w.picked(styleLabel(picked, styles))}</p>
      <button class="button" onclick={() => (picked = null)}>{kitWords().cancel}</button>
    </div>
  {:else if opponents.value && detailedId !== null && !detailed}
    <div class="waiting card">
      <p class="grow">{w.gone}</p>
      <button class="button" onclick={() => (detailedId = null)}>{kitWords().close}</button>
    </div>
  {/if}
</div>

{#if newGame}
  <NewGameDialog {game} {...newGame} onclose={leaveNewGame} />
{:else if isLearning && opponents.value}
  <LearnDialog
    {game}
    fewest={opponents.value.fewest_games}
    onlearned={welcome}
    onclose={() => (isLearning = false)}
  />
{:else if detailed}
  {const style = $derived(detailed)}
  <StyleDialog
    {style}
    title={styleLabel(style, styles)}
    onplay={() => play(style)}
    onchange={() => opponents.refresh()}
    onclose={() => (detailedId = null)}
  />
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 12px 32px;
  }

  header > .grow {
    flex-basis: 22rem;
  }

  header h1.kai {
    font-size: clamp(1.55rem, 4vw, 2.1rem);
  }

  header p {
    max-width: 40rem;
    margin-top: 4px;
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 14px;
    margin-top: 10px;
    font-size: 1.3rem;
  }

  h2::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line-strong);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: clamp(12px, 2vw, 20px);
  }

  .caveat {
    padding: 10px 14px;
    border-radius: var(--radius-small);
    background: var(--accent-wash);
    font-size: 0.9375rem;
  }

  .waiting {
    position: fixed;
    inset: auto 12px calc(12px + var(--foot));
    display: flex;
    align-items: center;
    gap: 12px;
    max-width: 30rem;
    margin: 0 auto;
    padding: 10px 10px 10px 18px;
    border-color: var(--accent);
    box-shadow: 0 8px 30px rgb(0 0 0 / 25%);
  }
</style>
