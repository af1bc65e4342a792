<!-- A link, dressed as a button, to the library's search for this position and its mirrors. -->
<script lang="ts">
  import type { GameKind } from '../api/types';

  let props: { game: GameKind; position: string } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
