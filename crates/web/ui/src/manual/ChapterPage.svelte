<!-- One chapter, with the ways to its sections and to the other chapters. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '../kit/Icon.svelte';
  import Page from '../kit/Page.svelte';
  import { MANUAL_PATH } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { clubName } from '../shell/words';
  import ChapterList from './ChapterList.svelte';
  import { chaptersOf, type Chapter, type Manual } from './manual';
  import Neighbours from './Neighbours.svelte';
  import { chapterPath, searchPath } from './paths';
  import './prose.css';
  import { goToPlace, leavePlace } from './reading-place';
  import SearchField from './SearchField.svelte';
  import { words } from './words';

  let { manual, chapter }: { manual: Manual; chapter: Chapter } = $props();
  const w = $derived(words());
  const outline = $derived(chapter.sections.filter(({ level }) => level === 2));

  $effect(() => {
    document.title = `${chapter.title} · ${clubName()}`;
    return () => (document.title = `${manual.title} · ${clubName()}`);
  });
  onMount(goToPlace);
</script>

<svelte:document onclickcapture={leavePlace} />

<Page width="64rem">
  <div class="columns">
    <div class="beside unprinted"><ChapterList {manual} current={chapter} /></div>
    <div>
      <div class="ways unprinted">
        <a class="button" href={MANUAL_PATH}><Icon name="list" />{w.contents}</a>
        <SearchField onsearch={(query) => router.go(searchPath(query))} />
      </div>
      <article class="prose">
        {#each chapter.sections as { level, anchor, title, html } (anchor)}
          <svelte:element this={`h${level}`} id={anchor} tabindex="-1">{title}</svelte:element>
          {#if level === 1 && outline.length > 1}
            <nav class="unprinted" aria-label={w.sections}>
              {#each outline as section (section.anchor)}
                <a href={chapterPath(chapter.name, section)}>{section.title}</a>
              {/each}
            </nav>
          {/if}
          <!-- `{@html}` would add its code to the first page. The build made this from docs/manual. -->
          <div {@attach (body) => void (body.innerHTML = html)}></div>
        {/each}
      </article>
      <Neighbours chapters={chaptersOf(manual)} current={chapter} />
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: 13rem minmax(0, 1fr);
    gap: 44px;
  }

  .ways {
    display: grid;
    grid-template-columns: auto minmax(0, 24rem);
    justify-content: space-between;
    gap: 6px;
    margin-bottom: 22px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 14px 0 18px;
  }

  nav a {
    padding: 5px 12px;
    border-radius: 1rem;
    background: var(--well);
    color: var(--ink);
    font-size: 0.875rem;
    text-decoration: none;
  }

  @media (max-width: 899px), print {
    .columns {
      display: block;
      padding: 0 4px;
    }

    .beside {
      display: none;
    }
  }

  @media (max-width: 479px) {
    .ways :global(svg) {
      display: none;
    }
  }
</style>
