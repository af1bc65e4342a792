// A line that is studied without a record. It has no id, and the first change saves it as one.
import { editRecord, judgeLine, readRecord, saveRecord } from '../api/records';
import type { Fouls, JudgeRequest, RecordView, View } from '../api/types';
import { readPosition } from '../editor/position-text';
import { GAME, GAMES } from '../games/games';
import { readBranches } from '../record/address';
import { readPlace } from '../record/place';
import { RecordViewer } from '../record/viewer.svelte';
import { oneOf } from '../settings/stored';

type Start = JudgeRequest & { rule: string };

const FOULS: (Fouls | undefined)[] = ['refuse', 'lose', 'claim'];

function readStart(query: URLSearchParams): Start {
  const position = query.get('position') ?? undefined;
  const game = oneOf(query.get('game'), GAMES, readPosition(position ?? '')?.game ?? 'xiangqi');
  const rule = query.get('rule') ?? GAME[game].rules[0];
  return { game, rule, fouls: oneOf(query.get('fouls'), FOULS, undefined), position, moves: [] };
}

function blankRecord({ game, rule, fouls }: Start, { start, board }: View): RecordView {
  const nobody = { name: null, user: null, level: null };
  const tree = { parents: [0], steps: [0], moves: [], comments: {}, marks: {} };
  return {
    ...{ id: '', kind: 'saved', revision: 0, copy: null, added: 0, shared: false, yours: false },
    ...{ can_undo: false, can_redo: false },
    ...{ name: null, players: [nobody, nobody], result: null, reason: null, date: null },
    ...{ event: null, tags: {}, game, rule, fouls: fouls ?? null, start, board, plies: 0, tree },
  };
}

export async function openUnsaved(search: string): Promise<RecordViewer> {
  const query = new URLSearchParams(search);
  const [line, place] = [readStart(query), readPlace(search)];
  const copy = () => saveRecord({ name: '', line });
  const api = { read: readRecord, copy, edit: editRecord, judge: judgeLine };
  const viewer = new RecordViewer(blankRecord(line, await judgeLine(line)), readPlace(''), api);
  for (const { shared, moves } of readBranches(query))
    if (moves.length > 0) await viewer.follow(viewer.moves.slice(0, shared), moves, moves.length);
  viewer.goTo({ ...place, ply: query.has('ply') ? place.ply : Infinity });
  return viewer;
}
