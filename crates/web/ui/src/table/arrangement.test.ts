import { expect, test } from 'vitest';
import { Grid } from '../board/grid';
import { arrange } from './arrangement';

const { box } = new Grid('xiangqi', { files: 9, ranks: 10 });

function* rooms() {
  for (let width = 320; width <= 2560; width += 20) {
    for (let height = width < 480 ? 480 : 320; height <= 1600; height += 20) {
      const header = width > height && width >= 1200 && height >= 600 ? 56 : 0;
      for (const aspect of [1, box.width / box.height])
        yield { width, height, header, aspect, textScale: 1 };
    }
  }
}

test('in every window the board fits, and has the full width or three quarters of the height', () => {
  const faulty = [...rooms()].filter((room) => {
    const { boardWidth } = arrange(room);
    const boardHeight = boardWidth / room.aspect;
    const fits = boardWidth <= room.width && boardHeight <= room.height - room.header;
    return !fits || (boardWidth < room.width && boardHeight < 0.75 * room.height);
  });
  expect(faulty).toEqual([]);
});

test('large text takes nothing from the board', () => {
  const changed = [...rooms()].filter(
    (room) => arrange({ ...room, textScale: 1.25 }).boardWidth !== arrange(room).boardWidth,
  );
  expect(changed).toEqual([]);
});
