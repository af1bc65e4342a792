<!-- Picks one of the club's classes, or none. -->
<script lang="ts">
  import type { ClassId, ClassView } from '../../api/types';
  import { className } from './naming';
  import { words } from './words';

  interface Props {
    classes: ClassView[];
    /** What picking none means. */
    none: string;
    disabled?: boolean;
    value: ClassId | null;
  }

  let { classes, none, disabled = false, value = $bindable() }: Props = $props();
</script>

<select class="field" aria-label={words().whichClass} {disabled} bind:value>
  <option value={null}>{none}</option>
  {#each classes as group (group.id)}<option value={group.id}>{className(group)}</option>{/each}
</select>

<style>
  select {
    height: 42px;
    color: inherit;
    font-family: inherit;
  }
</style>
