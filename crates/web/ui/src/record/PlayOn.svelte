<!-- Asks whom to play from a position, and hands over to the new-game dialog. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { judgeLine } from '../api/records';
  import type { JudgeRequest, RecordView } from '../api/types';
  import { reach } from '../device/reach.svelte';
  import { GAME } from '../games/games';
  import { FULL_STRENGTH } from '../games/levels';
  import { gameWords } from '../games/words';
  import Awaited from '../kit/Awaited.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import NewGameDialog from '../new-game/NewGameDialog.svelte';
  import type { Opponent, StartingPoint } from '../new-game/setup';
  import { words as newGameWords } from '../new-game/words';
  import { endsMainLine, savedClock, tagsToGoOn } from './continuation';
  import { words } from './words';

  interface Props {
    line: JudgeRequest;
    /** Its game goes on with its clocks and its opening, and against the same level and colour. */
    record?: RecordView;
    onclose(): void;
  }

  let { line, record, onclose }: Props = $props();

  const OPPONENTS = ['computer', 'one_screen', 'friend'] as const;
  const opponents = $derived(OPPONENTS.filter((it) => it !== 'friend' || !reach.isOut));

  const judged = new Fetched(() => judgeLine(line));
  let opponent = $state<Opponent | null>(null);

  const from = $derived.by((): StartingPoint | null => {
    if (!judged.value) return null;
    const { start, moves, turn, board } = judged.value;
    const [players, clock] = [record?.players ?? [], record && savedClock(record)];
    const computer = players.findIndex(({ level }) => level !== null);
    const first = computer < 0 ? turn === GAME[line.game].colours[0] : computer === 1;
    const level = players[computer]?.level;
    const { rule, fouls } = line;
    const chosen = {
      ...(rule && { rule }),
      ...(fouls && { fouls }),
      ...(clock && { clock }),
      ...(level && {
        ...(level !== FULL_STRENGTH && { level }),
        fullStrength: level === FULL_STRENGTH,
        engine: null,
        adaptive: false,
        style: players[computer]?.style?.id ?? null,
      }),
    };
    const tags = record ? tagsToGoOn(record, endsMainLine(record, moves)) : {};
    const order = first ? 'first' : 'second';
    return { position: start, moves, tags, setup: { ...chosen, size: board.files, order } };
  });

  onMount(() => void judged.refresh());
</script>

{#if opponent && from}
  <NewGameDialog game={line.game} {opponent} {from} {onclose} />
{:else}
  <Dialog title={words().playOn} narrow {onclose}>
    <Awaited answer={judged}>
      {#snippet children({ legal, turn })}
        {#if legal.length === 0}
          <p>{words().over}</p>
        {:else}
          <p class="quiet">{words().playHelp(gameWords().colours[turn])}</p>
          <div>
            {#each opponents as way (way)}
              <button
                class={['button', { primary: way === 'computer' }]}
                onclick={() => (opponent = way)}
              >
                {newGameWords().opponents[way]}
              </button>
            {/each}
          </div>
        {/if}
      {/snippet}
    </Awaited>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
