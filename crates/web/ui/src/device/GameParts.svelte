<!-- For each game, the parts that are ready for offline use, and the ways to fetch the rest. -->
<script lang="ts">
  import { Fetched } from '../api/fetched.svelte';
  import { GAMES } from '../games/games';
  import { gameWords } from '../games/words';
  import Awaited from '../kit/Awaited.svelte';
  import Panel from '../kit/Panel.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { sizeText } from '../library/import/words';
  import { PARTS } from './file-names';
  import { readiness, setUpUnasked } from './readiness.svelte';
  import { words } from './words';

  const w = $derived(words());
  const { isComplete, isFetching } = $derived(readiness);
  const looked = new Fetched(() => readiness.look());
  void looked.refresh();
  setUpUnasked();
</script>

<Awaited answer={looked}>
  <div class="summary">
    <p class="grow" role="status">{isComplete ? w.ready : isFetching ? w.fetching : w.partly}</p>
    {#if !isComplete && !readiness.isFetchingAll}
      <button class="button primary" onclick={() => readiness.fetchAll()}>
        {w.fetchAll}
      </button>
    {/if}
  </div>
  {#if !isComplete}<Trouble trouble={readiness.trouble} />{/if}
  {#if readiness.hasUpdate}<p class="quiet">{w.update}</p>{/if}
  <div class="games">
    {#each GAMES as game (game)}
      <Panel title={gameWords().games[game]}>
        <ul class="rows">
          {#each PARTS as part (part)}
            {const { size, share, isReady, isComing } = $derived(readiness.progress(game, part))}
            <li>
              <p class="grow">{w.parts[part]}<br /><span class="quiet">{sizeText(size)}</span></p>
              {#if isReady}
                <span class="ready">✓ {w.isReady}</span>
              {:else if isComing}
                <progress value={share} aria-label={w.parts[part]}></progress>
              {:else}
                <button class="button" onclick={() => readiness.fetchPart(game, part)}>
                  {w.fetch}
                </button>
              {/if}
            </li>
          {/each}
        </ul>
      </Panel>
    {/each}
  </div>
</Awaited>

<style>
  .summary {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 42px;
    font-weight: 600;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: inherit;
  }

  .ready {
    color: var(--good);
    font-size: 0.875rem;
    white-space: nowrap;
  }

  progress {
    width: 4.5rem;
    accent-color: var(--accent);
  }
</style>
