<!-- The settings. A dialog, so that they can be changed in the middle of a game. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { PIECE_SETS, WOODS } from '../board/look';
  import { SAMPLES } from '../board/samples';
  import { language, LANGUAGES } from '../i18n/language.svelte';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Switch from '../kit/Switch.svelte';
  import { helpPath } from '../shell/paths';
  import { here } from '../shell/router.svelte';
  import { findRoute } from '../shell/routes';
  import { playSound } from '../sound/effects';
  import NotifySwitch from './NotifySwitch.svelte';
  import { notation, NOTATIONS, preferences, THEMES } from './preferences.svelte';
  import Volume from './Volume.svelte';
  import { words } from './words';

  let { onclose }: { onclose(): void } = $props();
  const w = $derived(words());
  const { pathname, hash } = here();
  /** A game or a lesson stays open while the manual is read. */
  const target = findRoute(pathname).route.fillsWindow ? '_blank' : undefined;
</script>

<Dialog title={w.title} {onclose}>
  <a class="button" href={helpPath(pathname + hash)} {target} onclick={onclose}>{w.manual}</a>
  <div class="pair">
    <Choice
      legend={w.language}
      options={LANGUAGES}
      label={(code) => (code === 'zh' ? '中文' : 'English')}
      value={language.current}
      onchange={(code) => (language.current = code)}
    />
    <Choice
      legend={w.theme}
      options={THEMES}
      label={(theme) => w.themes[theme]}
      value={preferences.theme}
      onchange={(theme) => (preferences.theme = theme)}
    />
  </div>
  <div class="look">
    <Choice
      legend={w.wood}
      options={WOODS}
      label={(wood) => w.woods[wood]}
      value={preferences.look.wood}
      onchange={(wood) => (preferences.look.wood = wood)}
    />
    <Choice
      legend={w.pieces}
      options={PIECE_SETS}
      label={(pieces) => w.pieceSets[pieces]}
      value={preferences.look.pieces}
      onchange={(pieces) => (preferences.look.pieces = pieces)}
    />
    <div class="sample">
      <Board game="xiangqi" {...SAMPLES.xiangqi} look={preferences.look} label={w.sample} />
    </div>
  </div>
  <Switch label={w.elder} hint={w.elderHint} bind:checked={preferences.elder} />
  {#if !preferences.elder}
    <Choice
      legend={w.notation}
      options={NOTATIONS}
      label={(name) => w.notations[name]}
      value={notation()}
      onchange={(name) => (preferences.notation = name)}
    />
    <Switch label={w.aids} hint={w.aidsHint} bind:checked={preferences.aids} />
    <Switch label={w.confirmTaps} hint={w.confirmTapsHint} bind:checked={preferences.confirmTaps} />
    <Switch
      label={w.takesTime}
      hint={w.takesTimeHint}
      bind:checked={preferences.computerTakesTime}
    />
    <Switch
      label={w.evaluationBar}
      hint={w.evaluationBarHint}
      bind:checked={preferences.evaluationBar}
    />
    <Switch label={w.premoves} hint={w.premovesHint} bind:checked={preferences.premoves} />
    <NotifySwitch />
    <Switch label={w.moveNumbers} bind:checked={preferences.moveNumbers} />
    <Switch label={w.largeText} bind:checked={preferences.largeText} />
  {/if}
  <Volume
    label={w.sound}
    bind:value={preferences.soundVolume}
    onchange={() => playSound('wood', preferences.soundVolume)}
  />
  <Volume label={w.music} bind:value={preferences.musicVolume} />
</Dialog>

<style>
  .pair,
  .look {
    display: grid;
    gap: 16px;
  }

  .sample {
    height: 154px;
  }

  @media (min-width: 560px) {
    .pair {
      grid-template-columns: 2fr 3fr;
    }

    .look {
      grid-template-columns: 1fr 140px;
    }

    .sample {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
