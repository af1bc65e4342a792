<!-- The way back from a board that fills the window. -->
<script lang="ts">
  import { classPath } from '../classes/paths';
  import Icon from '../kit/Icon.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();
</script>

<a class="button bare" href={classPath(id)} aria-label={words().toClass} title={words().toClass}>
  <Icon name="back" />
</a>
