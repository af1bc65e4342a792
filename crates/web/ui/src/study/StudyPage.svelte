<!-- The ways to an analysis board and to the repertoire, and the person's list of mistakes. -->
<script lang="ts">
  import SideToken from '../board/SideToken.svelte';
  import { reach } from '../device/reach.svelte';
  import { GAME, GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import RepertoirePanel from '../repertoire/RepertoirePanel.svelte';
  import { preferences } from '../settings/preferences.svelte';
  import { analysisPath } from '../shell/paths';
  import MistakeList from './MistakeList.svelte';
  import { words } from './words';

  const w = $derived(words());
</script>

<Page width="62rem">
  <h1 class="kai">{w.study}</h1>
  <Panel title={w.board} help={w.boardHelp}>
    <div class="buttons">
      {#each GAMES as game (game)}
        <a class="button" href={analysisPath({ game, moves: [] })}>
          <SideToken
            {game}
            colour={GAME[game].colours[Number(GAME[game].hasDiscs)] ?? null}
            look={preferences.look}
          />
          {gameWords().games[game]}
        </a>
      {/each}
      <a class="button" href="/editor">{w.setUp}</a>
    </div>
  </Panel>
  {#if !reach.isOut}
    <RepertoirePanel />
    <h2>{w.myMistakes}</h2>
    <MistakeList />
  {/if}
</Page>

<style>
  .button {
    --token-size: 24px;

    flex: 1 1 8rem;
  }

  h2 {
    margin-top: 6px;
    font-size: 1.1rem;
  }
</style>
