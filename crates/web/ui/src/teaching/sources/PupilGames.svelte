<!-- A pupil's recent games, for the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { Follower, PageSource, PlayedGame } from '../../api/types';
  import { gameWords } from '../../games/words';
  import { day } from '../../i18n/dates';
  import Awaited from '../../kit/Awaited.svelte';
  import { opponentName } from '../../people/opponent';
  import { poolName } from '../../people/pools';
  import { words as peopleWords } from '../../people/words';
  import { words } from '../words';
  import RecordChoices from './RecordChoices.svelte';

  interface Props {
    id: string;
    pupils: Follower[];
    onload(source: PageSource): Promise<void>;
  }

  let { id, pupils, onload }: Props = $props();

  let pupil = $state(untrack(() => pupils[0]?.id));
  const w = $derived(words());
  const report = $derived(pupil ? reportOn(pupil) : null);

  $effect(() => void report?.refresh());

  function reportOn(pupil: string) {
    return new Fetched(() => get('/app/classes/{id}/report', { id, query: { pupil } }));
  }

  function choiceOf(game: PlayedGame) {
    return {
      id: game.table,
      title: `${peopleWords().scores[game.score]} · ${opponentName(game)}`,
      facts: [poolName(game.pool), gameWords().moveCount(game.plies), day(game.at)],
    };
  }
</script>

{#if report}
  <select class="field" aria-label={w.pupil} bind:value={pupil}>
    {#each pupils as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <Awaited answer={report}>
    {#snippet children({ games })}
      <RecordChoices records={games.map(choiceOf)} empty={w.noGames} {onload} />
    {/snippet}
  </Awaited>
{:else}
  <p class="empty">{w.noPupils}</p>
{/if}
