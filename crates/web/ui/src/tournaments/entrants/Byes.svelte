<!-- The rounds that an entrant will sit out, and the way to ask for another. -->
<script lang="ts">
  import type { Bye, Tournament } from '../../api/types';
  import Form from '../../kit/Form.svelte';
  import CommandButton from '../CommandButton.svelte';
  import type { Entrant } from '../field';
  import type { Followed } from '../followed.svelte';
  import { byeRounds } from '../stage';
  import { words as shared } from '../words';
  import { words } from './words';

  const WORTHS = ['zero', 'half', 'full'] as const;

  let { tournament, followed, who }: { tournament: Tournament; followed: Followed; who: Entrant } =
    $props();
  let chosen = $state(0);
  let bye = $state<Bye>('zero');
  const w = $derived(words());
  const { entrant, byes = [] } = $derived(who);
  const rounds = $derived(byeRounds(tournament));
  const round = $derived(rounds.includes(chosen) ? chosen : (rounds[0] ?? 0));
</script>

{#if byes.length > 0}
  <ul class="rows">
    {#each byes as asked (asked.round)}
      <li>
        <span class="grow">{shared().round(asked.round)} · {shared().byes[asked.bye]}</span>
        <CommandButton
          {followed}
          label={w.playAfterAll}
          command={{ type: 'bye', entrant, round: asked.round, bye: null }}
        />
      </li>
    {/each}
  </ul>
{/if}
<Form action={w.askBye} onsend={() => followed.send({ type: 'bye', entrant, round, bye })}>
  <div class="buttons">
    <select
      class="field grow"
      aria-label={shared().heads.round}
      bind:value={() => round, (it) => (chosen = it)}
    >
      {#each rounds as it (it)}<option value={it}>{shared().round(it)}</option>{/each}
    </select>
    {#if tournament.you.arbiter}
      <select class="field grow" aria-label={shared().heads.points} bind:value={bye}>
        {#each WORTHS as it (it)}<option value={it}>{w.worths[it]}</option>{/each}
      </select>
    {/if}
  </div>
  {#if !tournament.you.arbiter}<p class="quiet">{w.byeHelp}</p>{/if}
</Form>
