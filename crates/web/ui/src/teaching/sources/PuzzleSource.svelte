<!-- Puzzles for the board: a few by theme and difficulty, or one by its link. -->
<script lang="ts">
  import { Fetched } from '../../api/fetched.svelte';

  import { overviewOf } from '../../api/puzzles';
  import { Worded } from '../../api/refusals';
  import type { GameKind, PageSource, Theme } from '../../api/types';
  import { themeName } from '../../games/themes';
  import { BANDS, choosePuzzles, type Band } from '../../homework/setting/puzzles';
  import { words as settingWords } from '../../homework/setting/words';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import Form from '../../kit/Form.svelte';
  import { words } from '../words';
  import GameChoice from './GameChoice.svelte';
  import { linkedPuzzles } from '../../classes/links';

  interface Props {
    game: GameKind;
    onload(...sources: PageSource[]): Promise<void>;
  }

  let { game = $bindable(), onload }: Props = $props();

  let theme = $derived.by((): Theme | null => (void game, null));
  let difficulty = $state<Band>('first');
  let count = $state(1);
  let link = $state('');
  const w = $derived(words());
  const overview = new Fetched(() => overviewOf(game));

  $effect(() => void overview.refresh());

  const add = (...ids: string[]) =>
    onload(...ids.map((puzzle) => ({ kind: 'puzzle', puzzle }) as const));

  async function pick() {
    const puzzles = await choosePuzzles({ game, theme, count, ...BANDS[difficulty] });
    if (puzzles.length === 0) throw new Worded(w.noPuzzles);
    await add(...puzzles.map(({ id }) => id));
  }
</script>

<Form action={w.drawPuzzles} main onsend={pick}>
  <GameChoice bind:game />
  <select class="field" aria-label={w.theme} bind:value={theme}>
    <option value={null}>{w.anyTheme}</option>
    {#each overview.value?.themes ?? [] as it (it.theme)}
      <option value={it.theme}>{themeName(it.theme)}</option>
    {/each}
  </select>
  <div>
    <Choice
      legend={w.difficulty}
      options={Object.keys(BANDS) as Band[]}
      label={(option) => settingWords().bands[option]}
      value={difficulty}
      onchange={(option) => (difficulty = option)}
    />
    <Choice
      legend={w.howMany}
      options={[1, 3, 5]}
      label={String}
      value={count}
      onchange={(option) => (count = option)}
    />
  </div>
</Form>
<Form action={w.loadPuzzle} onsend={() => add(linkedPuzzles(link)[0] ?? link.trim())}>
  <Field label={w.puzzleLink} required bind:value={link} />
</Form>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
