<!-- The themes in which a pupil is strong and weak, game by game. -->
<script lang="ts">
  import type { PuzzleRecord, ThemeRecord } from '../../api/types';
  import { themeName } from '../../games/themes';
  import { gameWords } from '../../games/words';
  import { inLanguage, language, type Language } from '../../i18n/language.svelte';
  import { strengths } from '../../puzzles/strengths';
  import { words } from './words';

  let { puzzles, lang = language.current }: { puzzles: PuzzleRecord[]; lang?: Language } = $props();

  const w = $derived(inLanguage(lang, words));
  const { games } = $derived(inLanguage(lang, gameWords));
  const known = $derived(
    puzzles
      .map(({ game, themes }) => ({ game, ...strengths(themes) }))
      .filter((it) => it.strong.length > 0),
  );

  const list = (themes: ThemeRecord[]) =>
    themes
      .map((it) => `${inLanguage(lang, () => themeName(it.theme))} ${it.solved}/${it.tries}`)
      .join(' · ');
</script>

{#each known as { game, strong, weak } (game)}
  <dl>
    <dt>{games[game]} · {w.strong}</dt>
    <dd>{list(strong)}</dd>
    <dt>{games[game]} · {w.weak}</dt>
    <dd>{list(weak)}</dd>
  </dl>
{:else}
  <p class="quiet">{w.fewTries}</p>
{/each}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 12px;
    margin: 0;
  }

  dt {
    color: var(--quiet);
  }

  dd {
    margin: 0;
  }
</style>
