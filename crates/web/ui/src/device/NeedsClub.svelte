<!-- Stands in for a page that only the club can fill. -->
<script lang="ts">
  import DeadEnd from '../kit/DeadEnd.svelte';
  import { words as shellWords } from '../shell/words';
  import { IS_POCKET } from './reach.svelte';
  import { words } from './words';

  const w = $derived(words());
</script>

<DeadEnd title={w.needsClub} help={IS_POCKET ? w.pocketHelp : w.needsClubHelp}>
  <a class="button primary" href="/">{shellWords().home}</a>
</DeadEnd>
