// Fills a new club through its API: a busy hall, a library, a class and a tournament.
import { execFileSync } from 'node:child_process';
import { BINARY } from '../e2e/club.js';
import { begin, callerWith, PASSWORD, scripted } from '../e2e/members.js';
import { pgn } from '../e2e/shelf.js';
import { shipped } from '../e2e/shipped.js';
import { GOMOKU, SCREEN_HORSES, WHOLE_GAMES } from './games.js';

const DAY_MS = 86_400_000;

export async function fill(club, words) {
  const args = ['admin', '--token', '--data', club.data];
  const token = execFileSync(BINARY, args, { encoding: 'utf8' }).trim();
  const member = async (name) => ({ ...(await scripted(club, name)), password: PASSWORD });
  const [coach, ...players] = await Promise.all([words.coach, ...words.players].map(member));
  await callerWith(club, token)(`/app/admin/people/${coach.id}/teacher`, { teacher: true });
  return {
    coach,
    players,
    records: await fillLibrary(club, token, players, words),
    table: await fillHall(club, players, words),
    lesson: await fillClass(club, coach, words),
    tournament: await holdTournament(coach, players, words),
  };
}

async function fillLibrary(club, token, players, { event, notes }) {
  const games = WHOLE_GAMES.map((line) => line.split(' '));
  const [moves] = games;
  moves[0] += ` {${notes.cannon}}`;
  moves[1] += ` (h7e7 {${notes.sameSide}} h0g2 h9g7)`;
  moves[5] += ` {${notes.screen}}`;
  const texts = games.map((game, at) => {
    const [Red, Black] = [at, (at + 3) % players.length].map((seat) => players[seat].name);
    const day = new Date(Date.now() - 7 * (at + 1) * DAY_MS).toISOString().slice(0, 10);
    const tags = { Event: event, Date: day.replaceAll('-', '.'), Red, Black, Result: game.at(-1) };
    return pgn(tags, game.join(' '));
  });
  const answer = await fetch(`http://127.0.0.1:${club.port}/api/v1/records?listed=true`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/octet-stream' },
    body: texts.join(''),
  });
  const outcome = await answer.json();
  if (outcome.added !== games.length) throw new Error(JSON.stringify(outcome));
  const query = new URLSearchParams({ player: players[0].name, side: 'first' });
  const found = await players[0].call(`/api/v1/records?${query}`);
  return { annotated: found.records[0].id };
}

/** A script counts as being at its tables for as long as it listens to its stream. */
async function stay(club, { name, password }) {
  const { token } = await callerWith(club, '')('/api/v1/login', { name, password });
  const headers = { Authorization: `Bearer ${token}` };
  const { body } = await fetch(`http://127.0.0.1:${club.port}/api/v1/stream`, { headers });
  // It breaks off when the club is closed.
  body.pipeTo(new WritableStream()).catch(() => {});
}

/** Seats all but the last player, and returns the table of the first. */
async function fillHall(club, players, { chat }) {
  const [first, second, third, fourth, fifth, sixth, seventh] = players;
  const clock = { game_seconds: 900 };
  const xiangqi = { game: 'xiangqi', clock };
  const own = await begin([first, second], xiangqi, SCREEN_HORSES);
  await fifth.call('/api/v1/tables', { ...xiangqi, seats: ['me', 'open'] });
  await begin([third, fourth], xiangqi, 'c3c4 b7c7 h2e2 c9e7');
  await begin([sixth, seventh], { game: 'gomoku', clock }, GOMOKU);
  for (const [at, text] of chat.entries()) await players[3 + at].call('/app/hall/chat', { text });
  await Promise.all(players.map((it) => stay(club, it)));
  return own;
}

async function fillClass(club, coach, words) {
  const { id, pupils } = await coach.call('/api/v1/classes', {
    name: words.className,
    pupils: words.pupils,
  });
  const puzzles = shipped
    .filter(({ game, themes }) => game === 'xiangqi' && themes.includes('mate_in_one'))
    .slice(0, 6);
  const homework = await coach.call(`/api/v1/classes/${id}/homework`, {
    title: words.homework,
    due_at: Date.now() + 5 * DAY_MS,
    puzzles: puzzles.map((it) => it.id),
  });
  for (const [at, card] of pupils.entries()) {
    const { token } = await callerWith(club, '')('/api/v1/login', card);
    const step = (task, action) =>
      callerWith(club, token)(`/app/homework/${homework.id}/step`, { task, action });
    for (const [task, puzzle] of puzzles.slice(0, [2, 6, 6, 4, 6, 0, 6, 5][at]).entries()) {
      await step(task, { kind: 'open' });
      if ((at + 2 * task) % 5 === 4)
        await step(task, { kind: 'move', move: await wrongMove(coach, puzzle), ply: 0 });
      await step(
        task,
        (at * task) % 11 === 9
          ? { kind: 'give_up' }
          : { kind: 'move', move: puzzle.line[0], ply: 0 },
      );
    }
  }
  await prepareBoard(coach, id, words);
  return { id, pupils, homework: homework.id };
}

async function wrongMove({ call }, { game, position, line }) {
  const { legal } = await call('/api/v1/judge', { game, position, moves: [] });
  return legal.find(({ move }) => move !== line[0]).move;
}

async function prepareBoard({ call }, id, { notes }) {
  const path = `/app/classes/${id}/board`;
  const line = { game: 'xiangqi', moves: SCREEN_HORSES.split(' ').slice(0, 6) };
  const marks = [
    { shape: 'arrow', at: 'c7', to: 'e6' },
    { shape: 'arrow', at: 'g7', to: 'e6' },
    { shape: 'circle', at: 'e2' },
  ];
  for (const change of [
    { type: 'load', source: { kind: 'line', line } },
    ...line.moves.map(() => ({ type: 'forward' })),
    { type: 'marks', marks },
    { type: 'comment', text: notes.screen },
  ]) {
    await call(path, { revision: (await call(path)).board.revision, change });
  }
}

async function holdTournament({ call }, players, { tournament: name, teams }) {
  const entrants = players.map(({ name }, at) => ({
    name,
    team: teams[at % 2],
    rating: 1900 - 45 * at,
  }));
  const plan = { name, game: 'xiangqi', system: 'swiss', rounds: 5, online: false, entrants };
  const { id } = await call('/api/v1/tournaments', plan);
  const RESULTS = ['1-0', '0-1', '1-0', '1/2-1/2', '0-1'];
  for (const round of [1, 2, 3]) {
    await call(`/api/v1/tournaments/${id}/rounds`, { publish: true });
    for (const board of [1, 2, 3, 4]) {
      const result = RESULTS[(round * 2 + board) % RESULTS.length];
      await call(`/api/v1/tournaments/${id}/results`, { round, board, result });
    }
  }
  return id;
}
