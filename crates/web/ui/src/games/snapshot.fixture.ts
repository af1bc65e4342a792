// Snapshots for tests to vary.
import type { Cells, Colour, Snapshot } from '../api/types';

function seat(player: string, side: Colour): Snapshot['seats'][0] {
  const holder = {
    player,
    user: player,
    bot: false,
    level: null,
    rating: null,
    rating_change: null,
  };
  return { ...holder, side, ready: true, present: true, has_moved: false };
}

/** A Gomoku game between two people, before its first move, as Black sees it. */
export function snapshot(changes: Partial<Snapshot> = {}): Snapshot {
  return {
    id: 'table',
    game: 'gomoku',
    rule: 'freestyle',
    fouls: null,
    opening: 'free',
    fifths: null,
    handicap: null,
    aids: true,
    rated: false,
    private: false,
    shows_held: false,
    number: null,
    invited: null,
    clock: null,
    status: 'playing',
    seq: 1,
    step: 0,
    seats: [seat('Guest 1', 'black'), seat('Guest 2', 'white')],
    you: [0],
    to_act: 0,
    phase: { kind: 'play' },
    offer: null,
    pause: null,
    result: null,
    clocks: null,
    ticking: true,
    elapsed_ms: 0,
    can_abort: true,
    claim_in_ms: null,
    watchers: 0,
    next: null,
    start: '15:::b',
    position: '15:::b',
    moves: [],
    plies: [],
    turn: 'black',
    legal: [{ move: 'h8', changes: { h8: 'X' } }],
    outcome: null,
    board: { files: 15, ranks: 15, start: {} },
    forbidden: [],
    check: null,
    five: [],
    warning: null,
    ...changes,
  };
}

/** The same game after `moves`. */
export function afterStones(moves: string[], changes: Partial<Snapshot> = {}): Snapshot {
  const plies = moves.map((move, index) => ({
    side: index % 2 ? ('white' as const) : ('black' as const),
    changes: move === 'pass' ? {} : { [move]: index % 2 ? 'O' : 'X' },
    notation: null,
  }));
  const step = moves.length;
  const mover = step % 2 ? ({ to_act: 1, turn: 'white' } as const) : {};
  return snapshot({ moves, plies, step, seq: step + 1, ...mover, ...changes });
}

/** A Xiangqi game that starts from `start`, as Red sees it. */
export function xiangqi(start: Cells, changes: Partial<Snapshot> = {}): Snapshot {
  return snapshot({
    game: 'xiangqi',
    rule: 'wxf',
    seats: [seat('Guest 1', 'red'), seat('Guest 2', 'black')],
    turn: 'red',
    board: { files: 9, ranks: 10, start },
    ...changes,
  });
}
