<!-- All that a teacher knows of one pupil, or else the report for their parents. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { get } from '../api/http';
  import { live } from '../api/live.svelte';
  import { classPath, gridPath, pupilPath } from '../classes/paths';
  import Page from '../kit/Page.svelte';
  import Panel from '../kit/Panel.svelte';
  import { router } from '../shell/router.svelte';
  import Admitted from './Admitted.svelte';
  import DueTag from './DueTag.svelte';
  import GameList from './marking/GameList.svelte';
  import Mistakes from './marking/Mistakes.svelte';
  import ParentsReport from './marking/ParentsReport.svelte';
  import Results from './marking/Results.svelte';
  import Strengths from './marking/Strengths.svelte';
  import { words } from './marking/words';
  import { isFinished, progressText } from './progress';
  import Title from './Title.svelte';

  let { id, pupil }: { id: string; pupil: string } = $props();

  const w = $derived(words());
  const isForParents = $derived(new URLSearchParams(router.query).has('report'));
  const answer = live('classes', () => get('/app/classes/{id}/report', { id, query: { pupil } }));

  onMount(() => void answer.refresh());
</script>

<Admitted {answer}>
  {#snippet children(report)}
    {#if isForParents}
      <Page width="54rem">
        <Title text="{report.pupil.name} · {w.report}" back={pupilPath(id, pupil)} />
        <ParentsReport {report} />
      </Page>
    {:else}
      <Page width="68rem">
        <Title text={report.pupil.name} back={classPath(id, 'pupils')}>
          <span class="quiet grow one-line">{report.class_name}</span>
          <a class="button primary" href="{pupilPath(id, pupil)}?report">{w.report}</a>
        </Title>
        <div class="columns">
          <Panel title={w.results}><Results {report} /></Panel>
          <Panel title={w.themes}><Strengths puzzles={report.puzzles} /></Panel>
          <Panel title={w.homework}>
            {#if report.homework.length === 0}
              <p class="empty">{w.noHomework}</p>
            {:else}
              <ul class="rows">
                {#each report.homework as it (it.id)}
                  <li>
                    <div class="grow">
                      <p class="one-line"><a href={gridPath(id, it.id)}>{it.title}</a></p>
                      <p class="quiet">{progressText(it)}</p>
                    </div>
                    <DueTag at={it.due_at} isFinished={isFinished(it)} />
                  </li>
                {/each}
              </ul>
            {/if}
          </Panel>
          <Panel title={w.games}><GameList {id} games={report.games} /></Panel>
        </div>
        <Panel title={w.mistakes}><Mistakes {id} {report} /></Panel>
      </Page>
    {/if}
  {/snippet}
</Admitted>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 12px;
  }

  ul {
    max-height: 26rem;
    overflow-y: auto;
  }
</style>
