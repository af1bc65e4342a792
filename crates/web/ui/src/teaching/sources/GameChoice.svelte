<!-- Which game a new page is of. -->
<script lang="ts">
  import type { GameKind } from '../../api/types';
  import { words } from '../../editor/words';
  import { GAMES } from '../../games/games';
  import { gameWords } from '../../games/words';
  import Choice from '../../kit/Choice.svelte';

  let { game = $bindable() }: { game: GameKind } = $props();
</script>

<Choice
  legend={words().game}
  options={GAMES}
  label={(option) => gameWords().games[option]}
  value={game}
  onchange={(option) => (game = option)}
/>
