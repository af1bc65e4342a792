<!-- How the guesses went, against the master and by the engine. -->
<script lang="ts">
  import { tally, type Answer } from './questions';
  import { words } from './words';

  let { answers }: { answers: Answer[] } = $props();

  const w = $derived(words());
  const sum = $derived(tally(answers));
  const rows = $derived([
    [w.matched, w.share(sum.same, sum.guessed)],
    [w.good, w.share(sum.good, sum.guessed)],
    [w.masterGood, w.share(sum.masterGood, sum.guessed)],
    ...(sum.skipped > 0 ? [[w.skipped, String(sum.skipped)]] : []),
  ]);
</script>

{#if sum.guessed === 0}
  <p class="quiet">{w.noGuesses}</p>
{:else}
  <dl>
    {#each rows as [name, figure] (name)}
      <dt>{name}</dt>
      <dd>{figure}</dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 8px;
    margin: 0;
  }

  dd {
    margin: 0;
    font-weight: 600;
    text-align: right;
  }
</style>
