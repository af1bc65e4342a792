<!-- The most notable of the games that reached the position, each a link to that move. -->
<script lang="ts">
  import type { JudgeRequest } from '../api/types';
  import Retry from '../kit/Retry.svelte';
  import Waiting from '../kit/Waiting.svelte';
  import { foundPath } from '../library/found-path';
  import { factsOf, recordTitle, resultName } from '../library/naming';
  import { playedBy } from '../library/player-search';
  import { searchPath } from '../library/search';
  import { words as libraryWords } from '../library/words';
  import { choice } from './choice.svelte';
  import { Reaching } from './reaching.svelte';
  import { words } from './words';

  let { line }: { line: JudgeRequest } = $props();

  const MOST_SHOWN = 10;

  const reaching = new Reaching();
  const w = $derived(words());
  const isMasters = $derived(choice.source === 'masters');
  const id = $props.id();

  $effect(() =>
    reaching.follow(line, choice.source === 'player' ? playedBy(choice.name, choice.side) : {}),
  );
</script>

<div class="games">
  <h2 {id}>{isMasters ? w.clubReached : w.reached}</h2>
  {#if isMasters}<p class="quiet">{w.onlyCounts}</p>{/if}
  {#if reaching.trouble}
    <Retry trouble={reaching.trouble} onretry={() => reaching.retry()} />
  {:else if !reaching.found}
    <Waiting />
  {:else}
    {const { search, page } = $derived(reaching.found)}
    {#if page.indexed !== undefined}<p class="quiet">
        {libraryWords().indexing(page.indexed)}
      </p>{/if}
    {#if page.records.length > 0}
      <ul class="rows" aria-labelledby={id}>
        {#each page.records.slice(0, MOST_SHOWN) as card (card.id)}
          <li>
            <a class="game" href={foundPath(card)}>
              <span class="grow">
                <span class="one-line">{recordTitle(card)}</span>
                <span class="quiet one-line">{factsOf(card).join(' · ')}</span>
              </span>
              {#if card.result}<span class="tag">{resultName(card)}</span>{/if}
            </a>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="quiet">{page.next ? w.noneYet : w.noneReached}</p>
    {/if}
    {#if page.records.length > 0 || page.next}
      <a class="button" href={searchPath(search)}>{w.allReached}</a>
    {/if}
  {/if}
</div>

<style>
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-top: 8px;
    padding-top: 8px;
    border-top: 1px solid var(--line-strong);
    font-size: 0.875rem;
  }

  h2,
  p {
    padding: 0 6px;
  }

  h2 {
    font-size: inherit;
  }

  .quiet {
    font-size: 0.75rem;
  }

  .rows > li {
    padding: 0;
  }

  .game {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 36px;
    padding: 4px 6px;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }

  @media (hover: hover) {
    .game:hover {
      background: var(--page);
    }
  }

  .one-line {
    display: block;
  }

  .button {
    min-height: 34px;
  }
</style>
