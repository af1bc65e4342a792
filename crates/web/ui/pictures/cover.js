// The README's picture: Xiangqi on a desktop, beside Gomoku on a phone.
import { GOMOKU, SCREEN_HORSES } from './games.js';
import { PHONE } from './studio.js';

const CLOCK = { game_seconds: 600, move_seconds: 60 };
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const DARK_PHONE = {
  ...PHONE,
  viewport: { width: 360, height: 704 },
  deviceScaleFactor: 1,
  colorScheme: 'dark',
};

/** A game against the computer in which `player` has touched `square`. */
async function atTable(studio, player, terms, moves, square, screen) {
  const earlier_moves = moves.split(' ');
  const { id } = await player.call('/api/v1/tables', { ...terms, clock: CLOCK, earlier_moves });
  const visitor = await studio.open(player, `/t/${id}`, screen);
  await visitor.point(square);
  return `data:image/png;base64,${(await studio.shoot(visitor)).toString('base64')}`;
}

export async function takeCover(studio, { players }, path) {
  const player = players.at(-1);
  const xiangqi = { game: 'xiangqi', seats: ['me', { level: 5, style: 'hu-ronghua' }] };
  const gomoku = { game: 'gomoku', seats: ['me', { level: 4 }] };
  const desktop = await atTable(studio, player, xiangqi, SCREEN_HORSES, 'b2', DESKTOP);
  const phone = await atTable(studio, player, gomoku, GOMOKU, 'j7', DARK_PHONE);
  const page = await studio.browser.newPage({ viewport: { width: 1682, height: 724 } });
  await page.setContent(`
    <body style="margin: 0; display: flex; justify-content: space-between">
      <img src="${desktop}" style="border: 2px solid #c4b79e; border-radius: 16px" />
      <img src="${phone}" style="border: 10px solid #4a443b; border-radius: 30px" />`);
  await page.screenshot({ path, type: 'webp', quality: 85, omitBackground: true });
  await page.close();
  console.log(path);
}
