<!-- The buttons that step through a line, of whose `length` moves `count` are on the board. -->
<script lang="ts">
  import IconButton from '../kit/IconButton.svelte';
  import { words } from './words';

  let { count, length, onshow }: { count: number; length: number; onshow(count: number): void } =
    $props();
</script>

<IconButton
  icon="back"
  label={words().earlier}
  repeats
  disabled={count === 0}
  onclick={() => onshow(count - 1)}
/>
<IconButton
  icon="forward"
  label={words().later}
  repeats
  disabled={count === length}
  onclick={() => onshow(count + 1)}
/>
