<!-- In the card of a result: opens the comparison with the imitated player's own games. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import type { Line } from '../table/score-sheet';
  import type { Comparison } from './comparison.svelte';
  import PracticeList from './PracticeList.svelte';
  import { words } from './words';

  interface Props {
    comparison: Comparison;
    line: Line;
    onshow(ply: number): void;
  }

  let { comparison, line, onshow }: Props = $props();
  let isOpen = $state(false);

  function show(ply: number) {
    isOpen = false;
    onshow(ply);
  }
</script>

<button class="button" onclick={() => (isOpen = true)}>{words().open}</button>
{#if isOpen}
  <Dialog title={words().title} onclose={() => (isOpen = false)}>
    <PracticeList {comparison} {line} onshow={show} />
  </Dialog>
{/if}

<style>
  button {
    flex: none;
    min-height: 36px;
    padding: 0 8px;
    font-size: 0.875rem;
  }

  @media (orientation: landscape) and (min-width: 900px) and (min-height: 600px) {
    button {
      position: absolute;
      top: 5px;
      right: 5px;
      min-height: 26px;
      font-size: 0.8125rem;
    }
  }
</style>
