<!-- What lies behind a cell: the wrong moves and the answer, or the games. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Fetched } from '../../api/fetched.svelte';
  import { get } from '../../api/http';
  import type { PupilView } from '../../api/types';
  import Awaited from '../../kit/Awaited.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { recordPath } from '../../shell/paths';
  import { taskName } from '../naming';
  import { words as shared } from '../words';
  import { cellText } from './cells';
  import GameList from './GameList.svelte';
  import TeachButton from './TeachButton.svelte';
  import Tries from './Tries.svelte';
  import { words } from './words';

  interface Props {
    /** The homework's. */
    id: string;
    pupil: PupilView;
    place: number;
    onclose(): void;
  }

  let { id, pupil, place, onclose }: Props = $props();

  const w = $derived(words());
  const detail = new Fetched(() =>
    get('/app/homework/{id}/cell', { id, query: { pupil: pupil.id, task: place } }),
  );

  onMount(() => void detail.refresh());
</script>

<Dialog title="{pupil.name} · {shared().task(place + 1)}" {onclose}>
  <Awaited answer={detail}>
    {#snippet children({ homework, task, cell, misses, answer, games })}
      {const first = $derived(misses[0] ?? answer)}
      <p class="quiet">{taskName(task)} · {cellText(task, cell)}</p>
      {#if task.kind === 'games'}
        <GameList id={homework.class} {games} />
      {:else if task.kind === 'record'}
        <a class="button" href={recordPath(task.record)}>{w.openRecord}</a>
        <TeachButton id={homework.class} source={{ kind: 'record', record: task.record }} />
      {:else if first}
        <Tries game={task.game} {misses} {answer} {first} />
      {:else}
        <p class="empty">{w.noMisses}</p>
      {/if}
      {#if task.kind === 'puzzle'}
        <TeachButton id={homework.class} source={{ kind: 'homework', homework: id, task: place }} />
      {/if}
    {/snippet}
  </Awaited>
</Dialog>
