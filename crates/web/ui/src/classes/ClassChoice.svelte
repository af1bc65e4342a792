<!-- Picks one of some classes, or none. -->
<script lang="ts">
  import type { ClassCard, ClassId } from '../api/types';
  import { className } from './naming';
  import { words } from './words';

  interface Props {
    classes: ClassCard[];
    /** What picking none means. Without it, one must be picked. */
    none?: string;
    value: ClassId | null;
  }

  let { classes, none, value = $bindable() }: Props = $props();
</script>

<select class="field" aria-label={words().whichClass} bind:value>
  {#if none}<option value={null}>{none}</option>{/if}
  {#each classes as group (group.id)}<option value={group.id}>{className(group)}</option>{/each}
</select>

<style>
  select {
    height: 42px;
    color: inherit;
    font-family: inherit;
  }
</style>
