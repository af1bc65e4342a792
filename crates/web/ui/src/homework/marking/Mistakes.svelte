<!-- A pupil's recent mistakes as small boards: in homework, and in reviewed games. -->
<script lang="ts">
  import type { CellDetail, PupilReport } from '../../api/types';
  import { stepText } from '../../study/notation';
  import { gradeNames } from '../../study/reasons';
  import Gallery from '../Gallery.svelte';
  import SmallBoard from '../SmallBoard.svelte';
  import { words as shared } from '../words';
  import CellDialog from './CellDialog.svelte';
  import { cellText, sideOf } from './cells';
  import TeachButton from './TeachButton.svelte';
  import { words } from './words';

  /** `id` is the class's. */
  let { id, report }: { id: string; report: PupilReport } = $props();

  let opened = $state.raw<CellDetail | null>(null);

  const { pupil, missed, mistakes } = $derived(report);
</script>

{#if missed.length + mistakes.length === 0}
  <p class="empty">{words().noMistakes}</p>
{:else}
  <Gallery>
    {#each missed as detail (`${detail.homework.id} ${detail.number}`)}
      {const { homework, number, task, cell, answer } = $derived(detail)}
      <button class="card" onclick={() => (opened = detail)}>
        {#if answer}<SmallBoard game={task.game} board={answer.board} side={sideOf(answer)} />{/if}
        <span>{homework.title} · {shared().task(number + 1)}</span>
        <span class="quiet">{cellText(task, cell)}</span>
      </button>
    {/each}
    {#each mistakes as { id: key, line, board, side, played, grade } (key)}
      <div class="card">
        <SmallBoard game={line.game} {board} {side} />
        <span>{words().played(stepText(played), gradeNames()[grade])}</span>
        <TeachButton {id} source={{ kind: 'line', line }} />
      </div>
    {/each}
  </Gallery>
{/if}

{#if opened}<CellDialog
    id={opened.homework.id}
    {pupil}
    place={opened.number}
    onclose={() => (opened = null)}
  />{/if}
