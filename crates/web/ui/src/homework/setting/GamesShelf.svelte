<!-- Games against a level, as a task. -->
<script lang="ts">
  import type { GameKind } from '../../api/types';
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import LevelChoice from '../../new-game/LevelChoice.svelte';
  import type { Draft } from './draft.svelte';
  import { words } from './words';

  let { game, chosen }: { game: GameKind; chosen: Draft['games'] } = $props();

  const COUNTS = [1, 2, 3, 5, 10, 20];

  let level = $state(1);
  let count = $state(1);
  let wins = $state(false);

  const w = $derived(words());
  const task = $derived({ game, level, count, wins });
</script>

<LevelChoice legend={w.level} value={level} onchange={(it) => (level = it)} />
<Choice
  legend={w.gameCount}
  options={COUNTS}
  label={String}
  value={count}
  onchange={(it) => (count = it)}
/>
<Switch label={w.onlyWins} hint={w.onlyWinsHelp} bind:checked={wins} />
<p>
  <button class="button primary" disabled={chosen.has(task)} onclick={() => chosen.add(task)}>
    {chosen.has(task) ? w.added : w.add}
  </button>
</p>
