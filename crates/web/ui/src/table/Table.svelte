<!-- A table that has been heard from: hands its snapshot to each part, and carries out actions. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import type { Snapshot } from '../api/types';
  import { Grid } from '../board/grid';
  import { inbox } from '../chat/inbox.svelte';
  import { classHref } from '../class-games/class-link';
  import { Simul } from '../class-games/simul.svelte';
  import SimulStrip from '../class-games/SimulStrip.svelte';
  import { isOnDevice, loadDevice, reach } from '../device/reach.svelte';
  import { isCutOff } from '../device/table-socket.svelte';
  import SpokenMoves from '../elder/SpokenMoves.svelte';
  import {
    directs,
    facesLevel,
    givesSimul,
    isOurTurn,
    isUpsideDown,
    mayGoOnAlone,
    nearSeat,
    otherSeat,
  } from '../games/seats';
  import CompareButton from '../practice/CompareButton.svelte';
  import { Comparison } from '../practice/comparison.svelte';
  import { markAt } from '../practice/marks';
  import { notation, preferences } from '../settings/preferences.svelte';
  import { tablePath } from '../shell/paths';
  import { router } from '../shell/router.svelte';
  import { playSound } from '../sound/effects';
  import HintButton from '../study/HintButton.svelte';
  import ActionButton from './ActionButton.svelte';
  import ActionQuestion from './ActionQuestion.svelte';
  import { mainActions, type Action } from './actions';
  import { countdown } from './clocks';
  import FifthCount from './FifthCount.svelte';
  import LeaveGuard from './LeaveGuard.svelte';
  import type { LiveTable } from './live-table.svelte';
  import MoveList from './MoveList.svelte';
  import PaceChoice from './PaceChoice.svelte';
  import PlayerCard from './PlayerCard.svelte';
  import { promptFor } from './prompt';
  import { announcement } from './score-sheet';
  import Shortcuts from './Shortcuts.svelte';
  import StatusLine from './StatusLine.svelte';
  import TableBoard from './TableBoard.svelte';
  import TableChat from './TableChat.svelte';
  import TableFacts from './TableFacts.svelte';
  import TableLayout from './TableLayout.svelte';
  import TableMenu from './TableMenu.svelte';
  import TableTitle from './TableTitle.svelte';

  let { table, live }: { table: Snapshot; live: LiveTable } = $props();

  let turned = $state(false);
  let preview = $state<string | null>(null);
  let asking = $state.raw<Action | null>(null);

  const { box } = $derived(new Grid(table.game, table.board));
  const bottom = $derived(turned ? otherSeat(nearSeat(table)) : nearSeat(table));
  const isOwn = $derived(isOnDevice(table.id));
  const lost = $derived(isCutOff(table));
  const unconfirmed = $derived(lost || live.isOverdue ? live.awaited : null);
  /** Only a game that was won or drawn has a record to compare. */
  const comparedId = $derived(
    table.outcome && !isOwn && table.seats.some((seat) => seat.style) ? table.id : null,
  );
  const comparison = $derived(comparedId ? new Comparison(comparedId, () => table.plies) : null);
  const marks = $derived(comparison?.marks ?? []);
  const prompt = $derived.by(() => {
    const { sinceMs, rewound, turnedDown, failure, premove } = live;
    // The device's own troubles last, as a full disk does.
    const notice =
      live.notice ?? (isOwn && failure ? ({ kind: 'refused', error: failure } as const) : null);
    const offersDevice = lost && reach.isSetUp && mayGoOnAlone(table);
    const situation = { sinceMs, notice, rewound, turnedDown, preview, premove };
    const note = rewound === null ? undefined : markAt(marks, rewound)?.note;
    return promptFor(table, { ...situation, lost, unconfirmed, note, offersDevice });
  });
  /** Whoever is stepping through the moves keeps the buttons for it. */
  const isWordy = $derived(
    live.rewound === null && table.status !== 'over'
      ? Boolean(prompt.detail || prompt.answers?.length)
      : table.offer !== null,
  );
  const isDirector = $derived(isOwn ? !!table.exhibition : directs(table, club.user?.id));
  /** A tournament's next game is known only by its call. */
  const next = $derived(
    table.tournament
      ? (inbox.calls.find((call) => call.tournament && call.id !== table.id)?.id ?? null)
      : table.next,
  );
  const simulClass = $derived(givesSimul(table) ? table.class?.id : null);
  const simul = $derived(simulClass ? new Simul(simulClass, () => table) : null);
  const game = $derived(table.game);
  const practisedLevel = $derived(
    club.user?.pupil && !isOwn && facesLevel(table)
      ? table.seats[otherSeat(nearSeat(table))].level
      : null,
  );
  const homework = new Fetched(async () => {
    const [kind, level] = [game, practisedLevel];
    return level ? (await import('../homework/way-back')).homeworkPathFor(kind, level) : null;
  });
  const around = $derived({
    isDirector,
    classHref: classHref(table, club.user),
    homeworkHref: homework.value,
    nextBoard: simul?.nextBoard,
  });
  const secondsLeft = $derived(countdown(table, live.sinceMs));

  $effect(() => {
    if (secondsLeft !== null) untrack(() => playSound('low_time', preferences.soundVolume));
  });

  const setsPace = $derived(table.status === 'playing' && facesLevel(table));

  // Asked while the game is on, since its end may finish the homework.
  $effect(() => void homework.refresh());
  $effect(() => void comparison?.answer.refresh());
  let askedToTakeTime: boolean | undefined;
  // This follows only our own setting, or two browsers that differ would undo each other for ever.
  $effect(() => {
    const on = preferences.computerTakesTime;
    if (!setsPace) return;
    untrack(() => {
      // The table may not show the last request yet.
      const differs = [table.takes_time ?? false, askedToTakeTime].includes(!on);
      if (differs) void live.send({ type: 'take_time', on });
      askedToTakeTime = on;
    });
  });

  const onflip = () => (turned = !turned);

  function onact(action: Action) {
    if (action.question) asking = action;
    else carryOut(action);
  }

  async function takeOver() {
    const { id } = await (await loadDevice()).takeOver(table);
    router.go(tablePath(id), { replace: true });
  }

  function carryOut({ deed }: Action) {
    preview = null;
    if (deed.type === 'play') live.move(deed.move);
    else if (deed.type === 'show') live.show(deed.count);
    else if (deed.type === 'cancel') live.premove = null;
    else if (deed.type === 'take_over')
      takeOver().catch((error) => live.tell({ kind: 'refused', error }));
    else if (deed.type !== 'link') live.send(deed);
  }
</script>

<TableTitle {table} status={prompt.title} hasMoved={live.awaited === 'move'} />

<TableLayout aspect={box.width / box.height} {isWordy}>
  {#snippet facts()}
    {#if simul}
      <SimulStrip {simul} {live} />
    {:else}
      <TableFacts {table} sinceMs={live.sinceMs} classHref={around.classHref} />
    {/if}
  {/snippet}
  {#snippet chat(hasColumn)}
    {#if !isOwn}<TableChat {table} status={prompt.title} {hasColumn} />{/if}
  {/snippet}
  {#snippet far()}<PlayerCard {table} {live} seat={otherSeat(bottom)} />{/snippet}
  {#snippet board()}
    <TableBoard
      {table}
      {live}
      flipped={isUpsideDown(table) !== turned}
      unsent={unconfirmed === 'move'}
      bind:preview
    />
  {/snippet}
  {#snippet near()}<PlayerCard {table} {live} seat={bottom} />{/snippet}
  {#snippet moves()}<MoveList {table} {live} {marks} {onflip} />{/snippet}
  {#snippet status()}
    <StatusLine {prompt} {onact}>
      {#if comparison}
        <CompareButton {comparison} line={table} onshow={(ply) => live.show(ply)} />
      {/if}
    </StatusLine>
  {/snippet}
  {#snippet actions()}
    {#each mainActions({ ...table, next }, around) as action, place (isDirector ? place : action.label)}<ActionButton
        {action}
        {onact}
      />{/each}
    {#if isDirector && table.exhibition && table.status !== 'over'}
      <PaceChoice
        ms={table.exhibition.pace_ms}
        onchange={(ms) => live.send({ type: 'pace', ms })}
      />
    {/if}
    <HintButton {table} {live} />
    {#if table.phase.kind === 'declare' && isOurTurn(table)}
      <FifthCount
        most={table.phase.most}
        onname={(count) => live.send({ type: 'declare', count, step: table.step })}
      />
    {/if}
    <TableMenu {table} {isDirector} {onact} {onflip} />
  {/snippet}
</TableLayout>

<p class="unseen" aria-live="polite">{announcement(table, notation())}</p>
{#if preferences.elder}<SpokenMoves {table} />{/if}
<Shortcuts shown={live.rewound ?? table.plies.length} onshow={(ply) => live.show(ply)} {onflip} />
{#if table.status === 'playing' && table.you.length > 0 && !simul}<LeaveGuard {table} />{/if}
{#if asking?.question && table.status !== 'over'}
  <ActionQuestion
    {table}
    action={asking}
    question={asking.question}
    onyes={carryOut}
    onclose={() => (asking = null)}
  />
{/if}
