<!-- The manual's contents, a chapter, or the way to the chapter about some page. -->
<script lang="ts">
  import { language } from '../i18n/language.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { words as kitWords } from '../kit/words';
  import { MANUAL_PATH } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import ChapterPage from './ChapterPage.svelte';
  import ContentsPage from './ContentsPage.svelte';
  import { chaptersOf, loadManual } from './manual';
  import { chapterPath } from './paths';
  import { chapterAbout } from './topics';
  import { words } from './words';

  let { name }: { name?: string } = $props();
  const w = $derived(words());
  const about = $derived(new URLSearchParams(router.query).get('for'));
  const loading = $derived(loadManual(language.current));

  $effect(() => {
    if (about === null) return;
    const chapter = chapterAbout(about);
    router.go(chapter ? chapterPath(chapter) : MANUAL_PATH, { replace: true });
  });
</script>

{#await loading}
  <Waiting />
{:then manual}
  {const chapter = $derived(chaptersOf(manual).find((it) => it.name === name))}
  {#if chapter}
    <ChapterPage {manual} {chapter} />
  {:else if name}
    <DeadEnd title={w.unknown} help={w.unknownHelp}>
      <a class="button primary" href={MANUAL_PATH}>{w.contents}</a>
    </DeadEnd>
  {:else if about === null}
    <ContentsPage {manual} />
  {/if}
{:catch}
  <DeadEnd title={w.away} help={w.awayHelp}>
    <!-- A browser remembers that an import failed, until the page is loaded again. -->
    <button class="button primary" onclick={() => location.reload()}>{kitWords().retry}</button>
  </DeadEnd>
{/await}
