<!-- A sheet of A4, black on white in either theme, with the tournament's heading if it has a title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tournament } from '../../api/types';
  import { moment, termsOf } from '../naming';
  import Scroller from '../Scroller.svelte';
  import { words as shared } from '../words';
  import { words } from './words';

  interface Props {
    tournament?: Tournament;
    title?: string;
    landscape?: boolean;
    children: Snippet;
  }

  let { tournament, title, landscape = false, children }: Props = $props();

  // On the body, since a change of page within it would cost a blank sheet.
  $effect(() => {
    document.body.style.setProperty('page', landscape ? 'landscape' : 'upright');
    return () => void document.body.style.removeProperty('page');
  });
</script>

<Scroller label={title ?? shared().paper}>
  <div class="paper">
    {#if tournament}
      <header>
        <h1>{tournament.name}</h1>
        <h2>{title}</h2>
        <p>{[...termsOf(tournament), words().printed(moment(Date.now()))].join(' · ')}</p>
      </header>
    {/if}
    {@render children()}
  </div>
</Scroller>

<style>
  .paper {
    --ink: #000;
    --quiet: #444;
    --line: #888;
    --well: #eee;
    --cell-padding: 1.1mm 1.5mm;

    min-width: 210mm;
    padding: 12mm;
    background: #fff;
    color: #000;
    font-size: 10.5pt;
    line-height: 1.25;
  }

  header {
    margin-bottom: 4mm;
    text-align: center;
  }

  .paper header h1 {
    font-size: 17pt;
  }

  h2 {
    margin: 1.5mm 0;
    font-size: 13pt;
  }

  header p {
    font-size: 8.5pt;
  }

  .paper :global(.figures :is(th, td)) {
    border: 0.2mm solid var(--line);
  }

  .paper :global(.figures thead th) {
    border-top: 0.2mm solid var(--line);
    color: #000;
    font-weight: 600;
  }

  .paper :global(tr) {
    break-inside: avoid;
  }

  /* Named, since these rules outlive this page and must not reach other pages' printing. */
  @page upright {
    size: A4;
    margin: 12mm;
  }

  @page landscape {
    size: A4 landscape;
    margin: 12mm;
  }

  @media print {
    .paper {
      min-width: 0;
      /* The tables' outer lines would be cut off. */
      padding: 0 0.3mm;
    }
  }
</style>
