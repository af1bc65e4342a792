import { expect, test } from 'vitest';
import { chapterAbout } from './topics';

test.each([
  ['/', 'start'],
  ['/friends', 'hall'],
  ['/hall#gomoku', 'hall'],
  ['/t/abc', 'playing'],
  ['/tournaments/abc/projector', 'tournaments'],
  ['/r/abc?ply=3', 'library'],
  ['/r/abc?ply=3#review', 'study'],
  ['/analysis?game=othello#explorer', 'explorer'],
  ['/classes/abc/pupils', 'classes'],
  ['/classes/abc/pupils/def', 'homework'],
  ['/classes/abc/follow', 'teaching'],
  ['/admin/direct/', 'direct'],
  ['/admin/people', 'console'],
])('%s is told of in the chapter %s', (address, chapter) => {
  expect(chapterAbout(address)).toBe(chapter);
});

test.each(['/manual/hall', '/nowhere', '', 'constructor'])('"%s" has no chapter', (address) => {
  expect(chapterAbout(address)).toBeUndefined();
});
