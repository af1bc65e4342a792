// Decides the one thing that the status line says, and the answers that it asks for.
import { explain } from '../api/refusals';
import type { EngineFault, PauseCause, Snapshot } from '../api/types';
import { peerAbsent } from '../direct/absence';
import { GAME } from '../games/games';
import { playerName, sideName } from '../games/naming';
import { cellsAfter } from '../games/position';
import {
  atOneScreen,
  facesPerson,
  isComputer,
  isOurTurn,
  openSeat,
  otherSeat,
  ownSeat,
  simulSeat,
} from '../games/seats';
import { gameWords } from '../games/words';
import type { Action } from './actions';
import { timeLeft } from './clocks';
import { openingGuidance } from './guidance';
import type { Notice } from './live-table.svelte';
import { words } from './prompt-words';
import { endsInPass } from './score-sheet';
import { isOurWin, verdict } from './verdict';
import { clockWaits } from './waiting';

export interface Prompt {
  tone: 'plain' | 'ours' | 'alert' | 'result';
  title: string;
  /** A result that someone at this screen can be glad of. */
  isWin?: boolean;
  detail?: string;
  /** A wait that counts down. Kept apart, so that screen readers do not read out every second. */
  timer?: string;
  answers?: Action[];
}

/** What the page knows beyond the snapshot. */
export interface Situation {
  sinceMs: number;
  lost: boolean;
  /** What we have sent, once its answer is late or cannot come. */
  unconfirmed: 'move' | 'request' | null;
  notice: Notice | null;
  rewound: number | null;
  turnedDown: boolean;
  /** The move that has been aimed at but not confirmed. */
  preview: string | null;
  premove?: string | null;
  /** What there is to say of the move that we are looking back at. */
  note?: string;
  /** Whether the game, having lost the club, could go on on this device. */
  offersDevice?: boolean;
}

export function promptFor(table: Snapshot, situation: Situation): Prompt {
  const w = words();
  const { notice, sinceMs } = situation;
  if (situation.lost || situation.unconfirmed) return outOfTouch(table, situation);

  const prompt =
    offered(table) ??
    ended(table, situation) ??
    waiting(table, sinceMs) ??
    paused(table, sinceMs) ??
    lookingBack(situation) ??
    aiming(table, peerAbsent(table) ?? deserted(table, sinceMs) ?? turn(table), situation);
  const ourOffer = table.offer?.seat === ownSeat(table) ? table.offer : null;
  const aside = notice ? noticeText(notice) : ourOffer && w.awaitingAnswer[ourOffer.what];
  if (!aside) return prompt;
  const tone = notice?.kind === 'refused' && prompt.tone !== 'result' ? 'alert' : prompt.tone;
  return { ...prompt, tone, detail: aside, timer: undefined };
}

/** The game goes on at the club, so the page cannot tell whose turn it is or what the clocks say. */
function outOfTouch(table: Snapshot, situation: Situation): Prompt {
  const [w, { lost, unconfirmed, notice, offersDevice }] = [words(), situation];
  const takeOver: Action = { label: w.takeOver, deed: { type: 'take_over' }, primary: true };
  const isAtStake = table.status === 'playing' && table.you.length > 0;
  const risk = table.clock ? w.clockMayRun : facesPerson(table) && w.mayBeClaimed;
  const said = [
    unconfirmed
      ? w.unconfirmed[unconfirmed]
      : notice?.kind === 'refused'
        ? noticeText(notice)
        : !offersDevice && w.lastHeard,
    isAtStake && risk,
  ];
  return {
    tone: 'alert',
    title: lost ? w.lost : w.sending,
    detail: said.filter(Boolean).join(' '),
    ...(offersDevice && { answers: [takeOver] }),
  };
}

function noticeText(notice: Notice): string {
  if (notice.kind === 'refused') return explain(notice.error);
  return notice.kind === 'declined' ? words().declined[notice.what] : words().takenBack;
}

function offered(table: Snapshot): Prompt | null {
  if (!table.offer || table.offer.seat === ownSeat(table)) return null;
  const w = words();
  const { what, seat, step } = table.offer;
  const title = w.offers[what](ownSeat(table) === null ? sideName(table, seat) : w.opponent);
  if (table.you.length === 0) return table.status === 'over' ? null : { tone: 'plain', title };
  const answers: Action[] = [
    { label: w.decline, deed: { type: 'decline', what, step } },
    { label: w.accept, deed: { type: 'accept', what, step }, primary: true },
  ];
  return { tone: 'alert', title, answers };
}

function ended(table: Snapshot, { turnedDown, note }: Situation): Prompt | null {
  if (turnedDown) return { tone: 'alert', title: words().turnedDown };
  const said = verdict(table);
  if (said && note) return { tone: 'plain', title: said.title, detail: note };
  const level = table.you.length > 0 && table.seats.find((seat) => seat.next_level)?.next_level;
  if (said && level) said.detail += ` · ${words().nextLevel(level)}`;
  return said && { tone: 'result', ...said, isWin: isOurWin(table) };
}

/** A tournament's table does not wait for ever. */
function deadline({ tournament }: Snapshot, sinceMs: number): Pick<Prompt, 'detail' | 'timer'> {
  if (tournament?.held) return { detail: words().held };
  const ms = tournament?.forfeit_in_ms ?? null;
  if (ms === null) return {};
  return { detail: words().forfeitIn, timer: timeLeft(Math.max(0, ms - sinceMs)) };
}

function waiting(table: Snapshot, sinceMs: number): Prompt | null {
  if (table.status !== 'waiting') return null;
  const w = words();
  const isFull = openSeat(table) === null;
  const limit = deadline(table, sinceMs);
  if (table.you.every((seat) => table.seats[seat].ready)) {
    const title = isFull ? w.waitingForReady : table.invited ? w.waitingForAnswer : w.waiting;
    return { tone: 'plain', title, ...limit };
  }
  const ready: Action = { label: w.ready, deed: { type: 'ready' }, primary: true };
  return { tone: isFull ? 'alert' : 'ours', title: w.areYouReady, ...limit, answers: [ready] };
}

function paused(table: Snapshot, sinceMs: number): Prompt | null {
  if (!table.pause) return null;
  const w = words();
  const { cause } = table.pause;
  if (isEngineFault(cause)) return engineFailed(table, cause);
  const wait = table.pause.resume_in_ms - sinceMs;
  const prompt: Prompt = { tone: 'plain', title: w.paused, detail: w.pauses[cause] };
  if (cause === 'arbiter' && !table.tournament) return { ...prompt, detail: w.pausedByTeacher };
  if (cause === 'outage') return { ...prompt, tone: 'alert' };
  if (table.you.length === 0 || cause === 'kept_out' || table.tournament?.held) return prompt;
  if (wait > 0) return { ...prompt, timer: timeLeft(wait) };
  return { ...prompt, answers: [{ label: w.resume, deed: { type: 'resume' }, primary: true }] };
}

function isEngineFault(cause: PauseCause): cause is EngineFault {
  return cause in gameWords().engineFaults;
}

function engineFailed(table: Snapshot, fault: EngineFault): Prompt {
  const w = words();
  const title = gameWords().engineFaults[fault];
  if (table.you.length === 0) return { tone: 'plain', title: w.paused, detail: title };
  const again: Action = { label: w.tryAgain, deed: { type: 'resume' }, primary: true };
  return { tone: 'alert', title, detail: w.gameIsKept, answers: [again] };
}

function lookingBack({ rewound }: Situation): Prompt | null {
  if (rewound === null) return null;
  const back: Action = { label: words().backToGame, deed: { type: 'show', count: Infinity } };
  return { tone: 'plain', title: words().lookingBack, answers: [back] };
}

/** A previewed move, or a premove, hides none of the claims that are open. */
function aiming({ game }: Snapshot, usual: Prompt, { preview, premove }: Situation): Prompt {
  const w = words();
  const cancel: Action = { label: w.cancel, deed: { type: 'cancel' } };
  if (premove)
    return {
      ...usual,
      detail: usual.detail ?? w.premoved,
      answers: [...(usual.answers ?? []), cancel],
    };
  if (preview === null) return usual;
  const says = GAME[game].movesPieces ? w.aimedPiece : { ...w.aimedStone, title: preview };
  const place: Action = { label: says.yes, deed: { type: 'play', move: preview }, primary: true };
  const claims = (usual.answers ?? []).map((claim) => ({ ...claim, primary: false }));
  const detail = claims.length > 0 ? undefined : says.tapAgain;
  return { tone: 'ours', title: says.title, detail, answers: [...claims, cancel, place] };
}

function deserted(table: Snapshot, sinceMs: number): Prompt | null {
  const w = words();
  const giver = simulSeat(table);
  if (giver !== null && giver === table.to_act && !table.seats[giver].present)
    return { ...turn(table), detail: w.atAnotherBoard };
  if (clockWaits(table) && !table.seats[table.to_act ?? 0].present)
    return { ...turn(table), detail: w.clockWaits };
  if (table.claim_in_ms === null || ownSeat(table) === null) return null;
  const wait = table.claim_in_ms - sinceMs;
  const usual = turn(table);
  if (wait > 0)
    return usual.detail || table.can_abort
      ? usual
      : { ...usual, detail: w.claimIn, timer: timeLeft(wait) };
  if (table.can_abort) return { tone: 'alert', title: w.gone };
  const deed = { type: 'claim', what: 'absence' } as const;
  return { tone: 'alert', title: w.gone, answers: [{ label: w.claimWin, deed, primary: true }] };
}

function turn(table: Snapshot): Prompt {
  const w = words();
  const seat = table.to_act ?? 0;
  const ours = isOurTurn(table);
  let title = w.toMove(sideName(table, seat));
  if (!atOneScreen(table) && ours) title = w.yourMove;
  else if (isComputer(table.seats[seat]) && !table.exhibition) title = w.thinking;
  else if (ownSeat(table) === otherSeat(seat)) title = w.waitingFor(playerName(table, seat));

  const warning = repetition(table);
  const detail = warning ?? openingGuidance(table) ?? pass(table);
  if (table.check) return { tone: 'alert', title: `${w.check}${title}`, detail };
  const mayClaim = ours && table.fouls === 'claim' && table.turn === 'white';
  const claim: Action = { label: w.claimFoul, deed: { type: 'claim', what: 'foul' } };
  const answers = mayClaim && table.phase.kind === 'play' ? [claim] : [];
  return { tone: warning ? 'alert' : ours ? 'ours' : 'plain', title, detail, answers };
}

function repetition(table: Snapshot): string | undefined {
  if (!table.warning) return undefined;
  const w = words();
  const { reason, loser, chased } = table.warning;
  if (loser === null) return w.repeatDraws;
  const side = gameWords().colours[loser];
  if (reason === 'perpetual_check' || chased === null) return w.checkLoses(side);
  const letter = cellsAfter(table)[chased] ?? '';
  return w.chaseLoses(side, w.pieces[letter] ?? w.pieces[letter.toLowerCase()] ?? '', chased);
}

function pass(table: Snapshot): string | undefined {
  const passer = endsInPass(table) && table.plies[table.plies.length - 1]?.side;
  if (!passer) return undefined;
  const w = words();
  return (GAME[table.game].passes === 'forced' ? w.hadToPass : w.passed)(
    gameWords().colours[passer],
  );
}
