<!-- Records on A4: in two columns like a games book, or as a worksheet and its solutions. -->
<script lang="ts">
  import { notation } from '../settings/preferences.svelte';
  import Paper from '../tournaments/paper/Paper.svelte';
  import type { Numbered } from './chapter.svelte';
  import { choices } from './choices.svelte';
  import Diagram from './Diagram.svelte';
  import Heading from './Heading.svelte';
  import Score from './Score.svelte';
  import { questionOf } from './typeset';
  import { words } from './words';

  /** Without a `title` there is one record, whose heading is the page's. */
  let { title, records }: { title?: string; records: Numbered[] } = $props();

  const isWorksheet = $derived(choices.diagrams === 'only');

  /** A4, in CSS pixels. A narrower window shows the sheet made smaller, and not a part of it. */
  const SHEET_WIDTH = 796;
  let width = $state(SHEET_WIDTH);
</script>

<div bind:clientWidth={width}>
  <div class="sheet" style:--fit={Math.min(1, width / SHEET_WIDTH)}>
    <Paper>
      {#if title}
        <h1>{title}</h1>
      {:else if records[0]}
        <div class="top"><Heading {...records[0]} bare={isWorksheet} /></div>
      {/if}
      {#if isWorksheet}
        <div class="worksheet">
          {#each records as { record, number } (record.id)}
            <div class="problem">
              {#if title}<Heading {record} {number} bare />{/if}
              <Diagram {record} figure={questionOf(record, choices, notation())} />
            </div>
          {/each}
        </div>
        <h2>{words().solutions}</h2>
      {/if}
      <div class="columns">
        {#each records as { record, number } (record.id)}
          <article>
            {#if title}<Heading {record} {number} />{/if}
            <Score {record} />
          </article>
        {/each}
      </div>
    </Paper>
  </div>
</div>

<style>
  h1,
  h2,
  .top {
    margin-bottom: 4mm;
    padding-bottom: 2mm;
    border-bottom: 0.3mm solid #000;
    text-align: center;
  }

  h2 {
    margin-top: 8mm;
    font-size: 13pt;
    break-before: page;
  }

  .columns {
    columns: 2;
    column-gap: 8mm;
    column-rule: 0.2mm solid var(--line);
    font-size: 10pt;
  }

  article + article {
    margin-top: 6mm;
  }

  .worksheet {
    orphans: 1;
    widows: 1;
  }

  /* Lines of boxes and not a grid, whose rows some browsers cut between pages. */
  .problem {
    --diagram-width: 56mm;
    --dense-width: 64mm;

    display: inline-block;
    width: 49%;
    vertical-align: top;
    break-inside: avoid;
  }

  @media screen {
    .sheet {
      zoom: var(--fit);
    }
  }

  @media print {
    h2 {
      margin-top: 0;
    }
  }
</style>
