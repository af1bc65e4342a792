<!-- Names the number of fifth moves that Black must offer. -->
<script lang="ts">
  import IconButton from '../kit/IconButton.svelte';
  import { words } from './guidance-words';

  let { most, onname }: { most: number; onname(count: number): void } = $props();
  let count = $state(2);
</script>

<IconButton
  icon="minus"
  repeats
  label={words().fewer}
  disabled={count <= 1}
  onclick={() => count--}
/>
<button class="button primary" aria-live="polite" onclick={() => onname(count)}>
  {words().name(count)}
</button>
<IconButton
  icon="plus"
  repeats
  label={words().more}
  disabled={count >= most}
  onclick={() => count++}
/>
