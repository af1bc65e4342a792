<!-- How the last timed run went, and the start of the next. -->
<script lang="ts">
  import { gameWords } from '../games/words';
  import Page from '../kit/Page.svelte';
  import Trouble from '../kit/Trouble.svelte';
  import { clubName } from '../shell/words';
  import { hubPath, puzzlePath } from './paths';
  import type { Running } from './running.svelte';
  import { words } from './words';

  let { running }: { running: Running } = $props();

  const w = $derived(words());
  const { game, run, score } = $derived(running);

  $effect(() => {
    document.title = `${w.run} · ${clubName()}`;
  });
</script>

<div class="scroller">
  <Page width="32rem">
    <h1>{gameWords().games[game]} · {w.run}</h1>
    <p>{w.runRules(run.seconds / 60, run.most_misses)}</p>
    {#if run.began_at > 0}
      <div class="card">
        <p class="score">{w.score(score)}</p>
        <p class="quiet">{score > run.best ? w.newBest : w.best(run.best)}</p>
        <ol class="buttons">
          {#each run.done as { id, solved }, place (place)}
            <li>
              <a class={['button', { danger: !solved }]} href={puzzlePath(id)}>
                {place + 1}
                {solved ? '✓' : '✗'}
              </a>
            </li>
          {/each}
        </ol>
      </div>
    {/if}
    <Trouble trouble={running.trouble} />
    <div class="menu">
      <a class="button" href={hubPath(game)}>{w.back}</a>
      <button class="button primary" onclick={() => running.begin()}>{w.begin}</button>
    </div>
  </Page>
</div>

<style>
  .scroller {
    height: 100%;
    overflow-y: auto;
  }

  .card {
    padding: 14px;
  }

  .score {
    font-size: 1.6rem;
    font-weight: 600;
  }

  ol {
    margin: 10px 0 0;
    padding: 0;
    list-style: none;
  }
</style>
