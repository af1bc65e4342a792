<!-- One game on the home page, with the ways to play it. -->
<script lang="ts">
  import type { GameKind, GameTally } from '../api/types';
  import Board from '../board/Board.svelte';
  import { SAMPLES } from '../board/samples';
  import { reach } from '../device/reach.svelte';
  import { GAME_NAMES, gameWords } from '../games/words';
  import { tally } from '../hall/hall-state';
  import { language } from '../i18n/language.svelte';
  import Icon from '../kit/Icon.svelte';
  import type { Opponent } from '../new-game/setup';
  import { words as newGameWords } from '../new-game/words';
  import { preferences } from '../settings/preferences.svelte';
  import { hallPath } from '../shell/paths';
  import { words } from './words';

  interface Props {
    game: GameKind;
    /** The hall's tables, once they are known. */
    tallies: GameTally[];
    onchoose(opponent: Opponent): void;
  }

  let { game, tallies, onchoose }: Props = $props();
  const { playing, waiting } = $derived(tally(tallies, game));
  const name = $derived(gameWords().games[game]);
  const otherLanguage = $derived(language.current === 'zh' ? 'en' : 'zh');
  const ways = $derived(newGameWords().opponents);
</script>

<section class="card" aria-label={name}>
  <div class="sample" role="presentation" onclick={() => onchoose('computer')}>
    <Board {game} {...SAMPLES[game]} look={preferences.look} label={name} />
  </div>
  <div class="title">
    <h2 class="kai">{name} <span lang={otherLanguage}>{GAME_NAMES[otherLanguage][game]}</span></h2>
    <a class="quiet" href="/rules/{game}">{words().rules}</a>
  </div>
  <button class="button primary" onclick={() => onchoose('computer')}>{ways.computer}</button>
  <div class="others">
    {#if !reach.isOut}<button class="button" onclick={() => onchoose('friend')}>
        {ways.friend}
      </button>{/if}
    <button class="button" onclick={() => onchoose('one_screen')}>{ways.one_screen}</button>
  </div>
  {#if !reach.isOut}
    <a class="hall button bare" href={hallPath(game)}>
      <span class="way">{words().hall}</span>
      <span class={['quiet', { waiting }]}>{words().tables(playing, waiting)}</span>
      <Icon name="forward" />
    </a>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
    padding: 20px;
    box-shadow: var(--shadow);
  }

  .sample {
    height: min(22vw, 300px);
    margin-bottom: 10px;
    cursor: pointer;
  }

  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 4px;
  }

  h2 {
    font-size: 1.6rem;
  }

  h2 span {
    margin-left: 2px;
    color: var(--quiet);
    font-size: 1.05rem;
  }

  a {
    flex: none;
    text-underline-offset: 3px;
  }

  .others {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }

  .others .button {
    padding: 0 6px;
  }

  .hall {
    justify-content: flex-start;
    margin: 0 -8px -10px;
    padding: 0 2px 0 10px;
  }

  .way {
    margin-right: auto;
    color: var(--ink);
  }

  .waiting {
    color: var(--good);
  }

  @media (max-width: 859px) {
    section {
      grid-template: 1fr auto auto / 100px minmax(0, 1fr);
      column-gap: 12px;
      padding: 12px;
    }

    .sample {
      grid-row: span 2;
      height: 100px;
      margin: 0;
    }

    .title {
      align-self: center;
      margin: 0;
    }

    h2 {
      font-size: 1.35rem;
    }

    h2 span {
      font-size: 0.9rem;
    }

    .hall {
      margin: -4px -6px -8px;
    }

    .others,
    .hall {
      grid-column: 1 / -1;
    }
  }

  @media (max-width: 359px) {
    h2 span {
      display: none;
    }

    .primary {
      padding: 0 6px;
    }
  }
</style>
