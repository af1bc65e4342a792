<!-- The page for the big screen. -->
<script lang="ts">
  import { clubName } from '../../shell/words';
  import AdminsOnly from '../AdminsOnly.svelte';
  import BoardGrid from './BoardGrid.svelte';
  import { words } from './words';
</script>

<svelte:head><title>{words().boards} · {clubName()}</title></svelte:head>

<AdminsOnly><BoardGrid /></AdminsOnly>
