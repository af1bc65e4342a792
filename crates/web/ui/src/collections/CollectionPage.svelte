<!-- One collection: its chapters, and the records of the one that the address names. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { Refusal } from '../api/http';
  import { explain } from '../api/refusals';
  import Awaited from '../kit/Awaited.svelte';
  import DeadEnd from '../kit/DeadEnd.svelte';
  import Page from '../kit/Page.svelte';
  import { router } from '../shell/router.svelte';
  import ChapterList from './ChapterList.svelte';
  import ChapterRecords from './ChapterRecords.svelte';
  import CollectionHead from './CollectionHead.svelte';
  import { COLLECTIONS_PATH } from './paths';
  import { openCollection } from './requests';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const answer = new Fetched(() => openCollection(id));
  const onchanged = () => answer.refresh();
  void answer.refresh();

  const w = $derived(words());
  const { value: contents, trouble } = $derived(answer);
  const isGone = $derived(
    trouble instanceof Refusal && ['no_such_collection', 'not_found'].includes(trouble.code),
  );
  const asked = $derived(new URLSearchParams(router.query).get('chapter'));
  const titled = (title?: string | null) => contents?.chapters.find((it) => it.title === title);
  const chapter = $derived(
    titled(asked) ?? titled(contents?.place_chapter) ?? contents?.chapters[0],
  );
</script>

{#if isGone}
  <DeadEnd title={w.gone} help={explain(new Refusal('no_such_collection'))}>
    <a class="button primary" href={COLLECTIONS_PATH}>{w.title}</a>
  </DeadEnd>
{:else}
  <Page width="70rem">
    <Awaited {answer}>
      {#snippet children(contents)}
        <CollectionHead {contents} chapter={chapter?.title} {onchanged} />
        {#if chapter}
          {#if asked !== null && !titled(asked)}<p class="quiet">{w.chapterGone}</p>{/if}
          <div class={{ divided: contents.chapters.length > 1 }}>
            {#if contents.chapters.length > 1}<ChapterList
                {contents}
                current={chapter.title}
              />{/if}
            {#key chapter.title}<ChapterRecords {contents} heading={chapter} {onchanged} />{/key}
          </div>
        {:else if contents.yours}
          <p class="empty">
            {w.empty.yours}<a class="button" href="/records?scope=mine">{w.toRecords}</a>
          </p>
        {:else}
          <p class="empty">{w.empty.theirs}</p>
        {/if}
      {/snippet}
    </Awaited>
  </Page>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px 20px;
  }

  @media (min-width: 800px) {
    .divided {
      grid-template-columns: 16rem minmax(0, 1fr);
    }
  }
</style>
