<!-- A link, dressed as a button, to the library's search for this position and its mirrors. -->
<script lang="ts">
  import type { GameKind } from '../api/types';
  import { positionPath } from './sought-board';
  import { words } from './words';

  let { game, position }: { game: GameKind; position: string } = $props();
</script>

<a class="button" href={positionPath(game, position)}>{words().findPosition}</a>
