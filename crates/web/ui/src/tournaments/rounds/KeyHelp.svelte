<!-- The keys that enter results, on a device that has keys. -->
<script lang="ts">
  import { RESULTS } from './results';
  import { words } from './words';

  let { hasDiscs, onstart }: { hasDiscs: boolean; onstart(): void } = $props();
  const w = $derived(words());
  const results = $derived(
    hasDiscs ? w.discKeys : RESULTS.map((it, index) => [index + 1, w.resultKeys[it]]),
  );
</script>

<div>
  <button class="button" onclick={onstart}>{w.byKeyboard}</button>
  <p class="quiet">
    {#each [...results, ...w.keys] as [key, meaning] (key)}<span>
        <kbd>{key}</kbd>
        {meaning}
      </span>{/each}
  </p>
</div>

<style>
  div,
  p {
    display: flex;
    align-items: center;
    gap: 4px 14px;
  }

  button {
    flex: none;
  }

  p {
    flex-wrap: wrap;
  }

  kbd {
    padding: 0 6px;
    border: 1px solid var(--line-strong);
    border-radius: 5px;
    background: var(--card);
    color: var(--ink);
    font: inherit;
  }

  @media (hover: none), (max-width: 599px) {
    div {
      display: none;
    }
  }
</style>
