<!-- Leads to the manual's chapter about the page that it is on. -->
<script lang="ts">
  import Icon from '../kit/Icon.svelte';
  import { helpPath } from './paths';
  import { router } from './router.svelte';
  import { words } from './words';
</script>

<a class="button bare" href={helpPath(router.path)} aria-label={words().help} title={words().help}>
  <Icon name="help" />
</a>
