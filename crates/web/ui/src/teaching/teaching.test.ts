import { expect, test } from 'vitest';
import { Refusal } from '../api/http';
import type { BoardCommand, RecordMark, TeachingView } from '../api/types';
import { Teaching } from './teaching.svelte';

async function opened() {
  const club = { revision: 0, marks: [] as RecordMark[], done: [] as BoardCommand['type'][] };
  const look = async () =>
    ({ board: { revision: club.revision, page: { marks: club.marks } } }) as TeachingView;
  const teaching = new Teaching({
    look,
    async edit({ revision, change }) {
      if (revision !== club.revision) throw new Refusal('board_changed');
      club.revision++;
      club.done.push(change.type);
      if (change.type === 'marks') club.marks = change.marks;
      return look();
    },
  });
  await teaching.refresh();
  return { club, teaching };
}

test('quick presses and strokes all count, in their order', async () => {
  const { club, teaching } = await opened();
  teaching.command({ type: 'forward' });
  for (const at of ['a1', 'b2']) teaching.draw({ drawn: [{ shape: 'circle', at }], erased: [] });
  await teaching.send({ type: 'flip' });
  expect(club.done).toEqual(['forward', 'marks', 'marks', 'flip']);
  expect(club.marks.map(({ at }) => at)).toEqual(['a1', 'b2']);
});

test('a board that has changed unseen is read again, and nothing is taken back from it', async () => {
  const { club, teaching } = await opened();
  club.revision++;
  await expect(teaching.send({ type: 'take_back' })).rejects.toThrow('board_changed');
  expect(teaching.view?.board.revision).toBe(1);
  club.revision++;
  await teaching.send({ type: 'live', live: true });
  expect(club.done).toEqual(['live']);
});
