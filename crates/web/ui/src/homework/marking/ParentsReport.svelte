<!-- One sheet of A4 for a pupil's parents, under the controls that fill it in and print it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { PupilReport } from '../../api/types';
  import { day } from '../../i18n/dates';
  import { inLanguage, language, LANGUAGES } from '../../i18n/language.svelte';
  import Choice from '../../kit/Choice.svelte';
  import { words as peopleWords } from '../../people/words';
  import { clubName } from '../../shell/words';
  import Paper from '../../tournaments/paper/Paper.svelte';
  import { isFinished, progressText } from '../progress';
  import TextArea from '../TextArea.svelte';
  import { keepRemark, keptRemark } from './remark';
  import Results from './Results.svelte';
  import Strengths from './Strengths.svelte';
  import { words } from './words';

  let { report }: { report: PupilReport } = $props();

  /** With these limits the fullest report fits on one sheet. */
  const MOST_HOMEWORK = 8;
  const REMARK_CHARACTERS = 400;
  const REMARK_PARAGRAPHS = 5;
  const LANGUAGE_NAMES = { zh: '中文', en: 'English' };

  /** The parents' language, which only the sheet speaks. */
  let lang = $derived(language.current);
  let remark = $state(untrack(() => keptRemark(report.pupil.id)));

  const say = <T,>(word: () => T) => inLanguage(lang, word);
  const w = $derived(words());
  const sheet = $derived(say(words));
  const { pupil, homework, games } = $derived(report);
  const paragraphs = $derived.by(() => {
    const lines = remark.split('\n').filter((line) => line.trim());
    return [...lines.splice(0, REMARK_PARAGRAPHS - 1), lines.join(' ')];
  });

  $effect(() => keepRemark(pupil.id, remark));

  const count = (score: string) => games.filter((it) => it.score === score).length;
</script>

<div class="controls unprinted">
  <TextArea label={w.remark} most={REMARK_CHARACTERS} bind:value={remark} />
  <div class="buttons">
    <Choice
      legend={w.language}
      options={LANGUAGES}
      label={(it) => LANGUAGE_NAMES[it]}
      value={lang}
      onchange={(it) => (lang = it)}
    />
    <button class="button primary" onclick={() => print()}>{w.print}</button>
  </div>
</div>

<Paper>
  <article {lang}>
    <header>
      <h2>{pupil.name} · {sheet.reportTitle}</h2>
      <p>
        {[say(clubName), report.class_name, say(() => day(Date.now()))].filter(Boolean).join(' · ')}
      </p>
    </header>
    <h3>{sheet.results}</h3>
    <Results {report} {lang} />
    {#if games.length > 0}
      <p>{sheet.games} · {say(peopleWords).tally(count('win'), count('draw'), count('loss'))}</p>
    {/if}
    <h3>{sheet.themes}</h3>
    <Strengths puzzles={report.puzzles} {lang} />
    <h3>{sheet.homework}</h3>
    <p>
      {homework.length > 0
        ? sheet.homeworkSum(homework.filter(isFinished).length, homework.length)
        : sheet.noHomework}
    </p>
    {#each homework.slice(0, MOST_HOMEWORK) as it (it.id)}
      <p class="line">
        <span>{say(() => day(it.set_at))}</span>
        <span class="grow one-line">{it.title}</span>
        <span>{say(() => progressText(it))}</span>
      </p>
    {/each}
    <h3>{sheet.remark}</h3>
    <div class="remark">
      {#each paragraphs as text, place (place)}<p>{text}</p>{/each}
    </div>
    <footer><span>{sheet.teacherSigns}</span><span>{sheet.parentSigns}</span></footer>
  </article>
</Paper>

<style>
  .controls {
    display: grid;
    gap: 12px;
  }

  .buttons {
    align-items: flex-end;
    justify-content: space-between;
  }

  /* A little under the sheet's height, and the remark has whatever is left of it. */
  article {
    display: flex;
    flex-direction: column;
    gap: 1.2mm;
    width: 185mm;
    height: 266mm;
    margin: 0 auto;
    overflow: hidden;
  }

  header {
    text-align: center;
  }

  h2 {
    margin-bottom: 1.5mm;
    font-size: 18pt;
  }

  h3 {
    margin-top: 3.5mm;
    padding-bottom: 1mm;
    border-bottom: 0.3mm solid;
    font-size: 12pt;
  }

  article :global(.quiet) {
    font-size: inherit;
  }

  .line {
    display: flex;
    gap: 4mm;
  }

  .remark {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    line-height: 1.5;
    overflow-wrap: break-word;
  }

  footer {
    display: flex;
    gap: 20mm;
  }

  footer span {
    flex: 1;
    padding-bottom: 1mm;
    border-bottom: 0.2mm solid;
  }
</style>
