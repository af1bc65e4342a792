<!-- A page's heading, after the arrow that leads back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../kit/Icon.svelte';
  import { words } from '../puzzles/words';
  import { clubName } from '../shell/words';

  let { text, back, children }: { text: string; back: string; children?: Snippet } = $props();

  $effect(() => {
    document.title = `${text} · ${clubName()}`;
  });
</script>

<div class="unprinted">
  <a class="button bare" href={back} aria-label={words().back}><Icon name="back" /></a>
  <h1>{text}</h1>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }

  a {
    margin: 0 -8px 0 -10px;
  }

  h1 {
    max-width: calc(100% - 3rem);
  }
</style>
