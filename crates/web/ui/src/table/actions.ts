// What the person at this screen may do at a table, as data for buttons.
import type { Choice, Command, OfferKind, Snapshot } from '../api/types';
import { asksAQuestion } from '../games/openings';
import {
  facesPerson,
  isInTheHall,
  isOurTurn,
  isUpsideDown,
  openSeat,
  peerOf,
  simulSeat,
} from '../games/seats';
import type { Question } from '../kit/Confirm.svelte';
import { DIRECT_PATH, hallPath, reviewPath, tablePath, tournamentPath } from '../shell/paths';
import { words } from './words';

export interface Action {
  label: string;
  /** A command for the server, a move, a ply to show, the end of a preview or a premove, going on without the club, or a page to go to. */
  deed:
    | Command
    | { type: 'play'; move: string }
    | { type: 'show'; count: number }
    | { type: 'cancel' }
    | { type: 'take_over' }
    | Link;
  /** Asked before the deed is done. */
  question?: Question;
  primary?: boolean;
  disabled?: boolean;
}

/** What the page knows of a table beyond its snapshot. */
export interface Surroundings {
  isDirector?: boolean;
  /** The address that leads back to the class whose game this is. */
  classHref?: string | null;
  /** The homework of a pupil who is playing the computer. */
  homeworkHref?: string | null;
  /** The table to which the giver of a simul would go on. */
  nextBoard?: string | null;
}

type Link = { type: 'link'; href: string };

function offer(table: Snapshot, what: OfferKind): Action {
  const label = words().actions[what];
  return { label, deed: { type: 'offer', what }, disabled: table.offer !== null };
}

function takeback(table: Snapshot): Action {
  const moved = table.you.some((seat) => table.seats[seat].has_moved);
  const action = offer(table, 'takeback');
  return { ...action, disabled: action.disabled || !moved };
}

/** It asks first, since the other side may accept at once. */
function draw(table: Snapshot): Action {
  return { ...offer(table, 'draw'), question: words().questions.draw };
}

function resign(): Action {
  const { actions, questions } = words();
  const question = { ...questions.resign, yes: actions.resign };
  return { label: actions.resign, deed: { type: 'resign' }, question };
}

function wayOn(table: Snapshot, { classHref, homeworkHref }: Surroundings = {}): Action {
  const { hall, homework, newGame, tournament } = words().actions;
  if (classHref) return { label: words().actions.class, deed: { type: 'link', href: classHref } };
  if (homeworkHref) return { label: homework, deed: { type: 'link', href: homeworkHref } };
  if (table.tournament)
    return { label: tournament, deed: { type: 'link', href: tournamentPath(table.tournament.id) } };
  return isInTheHall(table)
    ? { label: hall, deed: { type: 'link', href: hallPath(table.game) } }
    : { label: newGame, deed: { type: 'link', href: '/' } };
}

function goingRound({ nextBoard }: Surroundings, primary = false): Action[] {
  if (!nextBoard) return [];
  const deed: Link = { type: 'link', href: tablePath(nextBoard) };
  return [{ label: words().actions.nextBoard, deed, primary }];
}

/** Standing up leaves the table to whoever else sits at it. */
function beforeTheGame(table: Snapshot): Action {
  if (table.tournament) return wayOn(table);
  const { stand, withdraw, closeTable } = words().actions;
  if (openSeat(table) === null) return { label: stand, deed: { type: 'stand' } };
  return { label: table.invited ? withdraw : closeTable, deed: { type: 'abort' } };
}

/** A game that counts for nobody leaves no record, so it is looked through at its table. */
export function hasRecord({ result }: Snapshot): boolean {
  return result?.kind === 'win' || result?.kind === 'draw';
}

function afterTheGame(table: Snapshot, around: Surroundings): Action[] {
  const { actions } = words();
  const review: Action = {
    label: actions.review,
    deed: hasRecord(table)
      ? { type: 'link', href: reviewPath(table.id, isUpsideDown(table)) }
      : { type: 'show', count: 0 },
    disabled: table.plies.length === 0,
  };
  if (table.next) {
    const deed: Link = { type: 'link', href: tablePath(table.next) };
    const next = { label: actions.nextGame, deed, primary: true };
    return [next, table.tournament ? wayOn(table) : review];
  }
  if (table.tournament) return [{ ...wayOn(table), primary: true }, review];
  if (simulSeat(table) !== null) return [...goingRound(around, true), review, wayOn(table, around)];
  const isWatcher = table.you.length === 0 && !around.isDirector;
  if (isWatcher || openSeat(table) !== null) return [review, wayOn(table, around)];
  const rematch = { ...offer(table, 'rematch'), primary: true };
  if (peerOf(table)) rematch.deed = { type: 'link', href: DIRECT_PATH };
  return [rematch, review, wayOn(table, around)];
}

/** The other program of a direct game understands few offers, or none. */
function isPossible(table: Snapshot, { deed }: Action): boolean {
  return deed.type !== 'offer' || (peerOf(table)?.offers.includes(deed.what) ?? true);
}

function whilePlaying(table: Snapshot): Action[] {
  const abort: Action = { label: words().actions.abort, deed: { type: 'abort' } };
  if (table.tournament) return [draw(table), resign()];
  const ends = [draw(table), table.can_abort ? abort : resign()];
  const all = table.rated ? ends : [takeback(table), ...ends];
  return all.filter((action) => isPossible(table, action));
}

/** Whether the opening's question has the row of buttons, which sends the usual ones to the menu. */
function isAsked(table: Snapshot): boolean {
  return isOurTurn(table) && asksAQuestion(table);
}

/** A player who has a colour keeps it or swaps. In Swap2 nobody has one yet. */
function choiceName(table: Snapshot, choice: Choice): string {
  const { choices, keep, swap } = words();
  const { side } = table.seats[table.to_act ?? 0];
  if (side === null || (choice !== 'black' && choice !== 'white')) return choices[choice];
  return choice === side ? keep[choice] : swap;
}

/** Keep comes before Swap, whichever colour is being kept. */
function choicesInOrder({ phase, seats, to_act }: Snapshot): Choice[] {
  const choices = phase.kind === 'choose' ? phase.choices : [];
  const keeps = (choice: Choice) => Number(choice === seats[to_act ?? 0].side);
  return [...choices].sort((a, b) => keeps(b) - keeps(a));
}

/** The pause and its end share a button, which keeps the focus as its label changes. */
function directing(table: Snapshot): Action[] {
  const { goOn, step } = words().actions;
  const resume: Action = { label: goOn, deed: { type: 'resume' }, primary: true };
  return [
    table.status === 'paused' ? resume : offer(table, 'pause'),
    { label: step, deed: { type: 'step', step: table.step } },
  ];
}

/** The row of buttons beside the board. */
export function mainActions(table: Snapshot, around: Surroundings = {}): Action[] {
  const { step } = table;
  if (table.status === 'over') return afterTheGame(table, around);
  if (around.isDirector) return directing(table);
  if (table.you.length === 0) return [wayOn(table, around)];
  if (table.status === 'waiting') return [beforeTheGame(table)];
  if (!isAsked(table)) return [...whilePlaying(table), ...goingRound(around)];
  return choicesInOrder(table).map((choice) => ({
    label: choiceName(table, choice),
    deed: { type: 'choose', choice, step },
    primary: true,
  }));
}

/** The rarer ones, kept in the menu. */
export function furtherActions(table: Snapshot, isDirector = false): Action[] {
  const isWatcher = table.you.length === 0 && !isDirector;
  if (isWatcher || table.status === 'waiting' || table.status === 'over') return [];
  const { actions, questions } = words();
  const canPass = table.legal.some(({ move }) => move === 'pass') && isOurTurn(table);
  const pass: Action = { label: actions.pass, deed: { type: 'play', move: 'pass' } };
  const pause = table.status === 'playing' && !isDirector ? [offer(table, 'pause')] : [];
  const confirmed = (what: 'restart' | 'void'): Action => ({
    ...offer(table, what),
    question: {
      title: questions[what].title,
      text: questions[what].text + (facesPerson(table) ? questions.needsConsent : ''),
      yes: actions[what],
    },
  });
  return [
    ...(isAsked(table) ? whilePlaying(table) : []),
    ...(canPass ? [pass] : []),
    ...(table.tournament ? [] : [...pause, confirmed('restart'), confirmed('void')]),
  ].filter((action) => isPossible(table, action));
}
