<!-- The space kept for the move on show: its comment, the choices after it, and the tools to change it. -->
<script lang="ts">
  import { explain } from '../api/refusals';
  import { words as penWords } from '../board/drawing/words';
  import { GAME } from '../games/games';
  import { countDiscs } from '../games/position';
  import { gameWords } from '../games/words';
  import IconButton from '../kit/IconButton.svelte';
  import { resultName } from '../library/naming';
  import Departures from '../repertoire/Departures.svelte';
  import { recordPath } from '../shell/paths';
  import { words as studyWords } from '../study/words';
  import Forks from './Forks.svelte';
  import { writePlace } from './place';
  import { positionOnShow } from './position';
  import type { DialogName } from './RecordDialogs.svelte';
  import type { RecordViewer } from './viewer.svelte';
  import { words } from './words';

  interface Props {
    viewer: RecordViewer;
    /** What an imitated player's own games say of the move on show. */
    precedent?: string;
    ondialog(dialog: DialogName): void;
    ondraw(): void;
  }

  let { viewer, precedent, ondialog, ondraw }: Props = $props();

  const w = $derived(words());
  const { record, tree, node, shown } = $derived(viewer);
  const comment = $derived(tree.comment(node));
  const ownComment = $derived(viewer.copyComments[shown] ?? '');
  const forks = $derived(tree.children(node));
  const inVariation = $derived(viewer.departures.some((ply) => ply <= shown));
  const unkept = $derived(viewer.hasUnsaved && viewer.unanswered === 0);
  const keepLabel = $derived.by(() => {
    if (!record.yours) return record.id ? w.keep : studyWords().saveAsRecord;
    return viewer.unsavedLines.every(({ kind }) => kind === 'played') ? w.retry : w.keepHere;
  });
  const standing = $derived.by(() => {
    const ended = shown === record.plies && !inVariation && record.result;
    const said = [ended ? resultName(record) : w.progress(shown, viewer.plies.length)];
    if (GAME[record.game].hasDiscs) {
      const { cells } = positionOnShow(viewer);
      for (const side of GAME[record.game].colours)
        said.push(`${gameWords().colours[side]} ${countDiscs(cells, side)}`);
    }
    return said.join(' · ');
  });

  /** Each move's notes are read from their top. */
  function rewind(text: HTMLElement) {
    void node;
    text.scrollTop = 0;
  }

  function ongo(plies: number) {
    viewer.backToMainLine();
    viewer.show(plies);
  }
</script>

<section aria-label={w.notes}>
  <div class="bar">
    {#if inVariation}
      <button class="back grow one-line" onclick={() => viewer.backToMainLine()}>
        {w.mainLine}
      </button>
      <IconButton icon="promote" label={w.promote} onclick={() => viewer.watch(viewer.promote())} />
    {:else}
      <p class="quiet grow one-line">{standing}</p>
    {/if}
    {#each ['undo', 'redo'] as const as way (way)}
      {#if record.can_undo || record.can_redo}
        <IconButton
          icon={way}
          label={w[way]}
          repeats
          disabled={!record[`can_${way}`]}
          onclick={() => viewer.watch(viewer.revert(way))}
        />
      {/if}
    {/each}
    {#if shown > 0 && (record.yours || !tree.isStored(node))}
      <IconButton icon="discard" label={w.remove} onclick={() => ondialog('remove')} />
    {/if}
    <IconButton icon="arrow" label={penWords().draw} onclick={ondraw} />
    <IconButton icon="comment" label={w.comment} onclick={() => ondialog('comment')} />
  </div>
  <!-- A region that scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="text" tabindex="0" {@attach rewind}>
    {#if viewer.trouble}<p class="trouble" role="alert">{explain(viewer.trouble)}</p>{/if}
    {#if unkept}
      <div class="row">
        <button class="button keep" onclick={() => viewer.watch(viewer.keep())}>
          {keepLabel}
        </button>
        <button class="button" onclick={() => viewer.dropTrials()}>{w.drop}</button>
      </div>
    {/if}
    {#if forks.length > 1}
      <div class="row" role="group" aria-label={w.forks}>
        <Forks {viewer} after={shown} nodes={forks} />
      </div>
    {/if}
    {#if precedent}<p class="comment">{precedent}</p>{/if}
    {#if comment && !ownComment.includes(comment)}<p class="comment">{comment}</p>{/if}
    {#if ownComment}<p class="comment">{ownComment}</p>{/if}
    {#if record.id}<Departures record={record.id} {ongo} />{/if}
    {#if viewer.copy}
      <p class="quiet">
        {w.withCopy}
        <a href={recordPath(viewer.copy.id) + writePlace(viewer.place)}>{w.toCopy}</a>
      </p>
    {:else if !comment && !precedent && !unkept && forks.length < 2 && !viewer.trouble}
      <p class="quiet">{record.yours ? w.hintOwn : w.hint}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
  }

  .bar {
    display: flex;
    flex: none;
    align-items: center;
    padding: 2px 2px 0 12px;
  }

  .bar :global(.button),
  .row .button {
    min-height: 34px;
  }

  .bar :global(.button) {
    flex: none;
    width: 36px;
    min-width: 0;
    padding: 0;
  }

  .back {
    height: 34px;
    color: var(--accent);
    font-size: 0.875rem;
    text-align: left;
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  .text {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0 12px 8px;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    font-size: 0.9375rem;
  }

  .keep {
    flex: 1;
    border-color: var(--accent);
    color: var(--accent);
  }

  .comment {
    overflow-wrap: anywhere;
    font-size: 0.9375rem;
    white-space: pre-wrap;
  }
</style>
