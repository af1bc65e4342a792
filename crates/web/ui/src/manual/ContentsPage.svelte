<!-- The manual's first page: its chapters, or what a search has found in them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Page from '../kit/Page.svelte';
  import { router } from '../shell/router.svelte';
  import type { Manual } from './manual';
  import { passagesOf } from './passages';
  import { chapterPath, searchPath } from './paths';
  import { goToPlace, leavePlace } from './reading-place';
  import Results from './Results.svelte';
  import { Index } from './search';
  import SearchField from './SearchField.svelte';

  let { manual }: { manual: Manual } = $props();
  const inAddress = $derived(new URLSearchParams(router.query).get('q') ?? '');
  let query = $derived(inAddress);
  const index = $derived(new Index(passagesOf(manual)));
  const found = $derived(query.trim() ? index.search(query) : null);
  const keepQuery = () => router.rewrite(searchPath(query));

  $effect(() => {
    if (query !== inAddress) return router.settleOn(searchPath(query));
  });
  onMount(goToPlace);

  function leave(event: MouseEvent) {
    // A result may be pressed before the address has settled.
    if (query !== inAddress) keepQuery();
    leavePlace(event);
  }
</script>

<svelte:document onclickcapture={leave} />

<Page width="52rem">
  <h1>{manual.title}</h1>
  <SearchField bind:query onsearch={keepQuery} />
  {#if found}<Results {found} />{/if}
  {#if !found?.passages.length}
    <div class="parts">
      {#each manual.parts as part (part.title)}
        <section class="card">
          <h2>{part.title}</h2>
          <ul class="rows">
            {#each part.chapters as { name, title } (name)}
              <li><a class="grow" href={chapterPath(name)}>{title}</a></li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
  {/if}
</Page>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 14px;
  }

  section {
    padding: 14px 18px 6px;
  }

  h2 {
    margin-bottom: 4px;
    color: var(--accent);
    font-size: 1.05rem;
  }

  li {
    padding: 0;
  }

  a {
    padding: 10px 0;
    color: inherit;
    text-decoration: none;
  }

  @media (hover: hover) {
    a:hover {
      color: var(--accent);
    }
  }
</style>
