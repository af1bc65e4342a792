// One person at one browser, and the things that they do at a club.
import { expect } from '@playwright/test';

/** Runs in the page. */
export async function askClub([path, body]) {
  const headers = { 'Content-Type': 'application/json' };
  const init = body && { method: 'POST', headers, body: JSON.stringify(body) };
  const response = await fetch(path, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export class Visitor {
  constructor(page, touches = false) {
    this.page = page;
    this.touches = touches;
    this.status = page.locator('.status').getByRole('status');
    this.board = page.getByRole('application');
    this.dialog = page.getByRole('dialog');
    this.corner = page.getByRole('button', { name: /Your menu$/ });
    this.moves = page.getByRole('region', { name: 'Moves' }).getByRole('listitem');
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  press(name, within) {
    return this.button(name, within).click();
  }

  link(name, within = this.page) {
    return within.getByRole('link', { name, exact: true });
  }

  /** Fills in `fields`, by their labels, and presses `button`. */
  async submit(button, fields, within = this.page) {
    for (const [label, text] of Object.entries(fields)) {
      await within.getByLabel(label, { exact: true }).and(this.page.locator('input')).fill(text);
    }
    await this.press(button, within);
  }

  /** Goes to a section by the navigation, through More if it has no room for that one. */
  async goTo(section) {
    const navigation = this.page.getByRole('banner').getByRole('navigation');
    const more = navigation.getByRole('button');
    await more.waitFor();
    if (await this.link(section, navigation).isVisible())
      return this.link(section, navigation).click();
    await more.click();
    await this.link(section, this.dialog).click();
  }

  async pressInMenu(name) {
    await this.press('More');
    await this.press(name, this.dialog);
  }

  /** Presses `name` and then confirms it. */
  async insist(name) {
    await this.press(name);
    await this.press(name, this.dialog);
  }

  async offerDraw() {
    await this.press('Draw');
    await this.press('Offer a draw', this.dialog);
  }

  /** `choices` are the names of radio buttons, or [label, number] for a typed time. */
  async start(game, way, choices = []) {
    await this.page.goto('/');
    await this.press(way, this.page.getByRole('region', { name: game }));
    if (choices.length > 0) await this.page.getByText('More options').click();
    for (const choice of choices) {
      if (Array.isArray(choice)) await this.page.getByLabel(choice[0]).fill(String(choice[1]));
      else await this.page.getByRole('radio', { name: choice, exact: true }).check();
    }
    await this.press(way === 'Invite a friend' ? 'Get a link' : 'Start');
    await expect(this.board).toBeVisible();
  }

  /** Opens a table on terms that the dialog does not offer, such as a start position. */
  async startFrom(terms) {
    await this.knock();
    await this.ask('/api/v1/guests', {});
    const { id } = await this.ask('/api/v1/tables', terms);
    await this.page.goto(`/t/${id}`);
    await expect(this.board).toBeVisible();
  }

  /** Comes to the club's address without starting the app, which would race what `ask` sets up. */
  async knock() {
    await this.page.goto('/favicon.svg');
  }

  /** Asks the club directly, for what a test only sets up. */
  ask(path, body) {
    return this.page.evaluate(askClub, [path, body]);
  }

  /** The table as the server has it. */
  snapshot() {
    return this.ask(new URL(this.page.url()).pathname.replace('/t/', '/api/v1/tables/'));
  }

  /** The middle of `target`, once a tap there would not count as the second of a double tap. */
  async aimAt(target) {
    const { x, y, width, height } = await target.boundingBox();
    const centre = [x + width / 2, y + height / 2];
    const isFree = (spot) => !document.elementFromPoint(...spot)?.matches('.tap-shield');
    await expect.poll(() => this.page.evaluate(isFree, centre), { intervals: [50] }).toBe(true);
    return centre;
  }

  tap(spot) {
    return this.touches ? this.page.touchscreen.tap(...spot) : this.page.mouse.click(...spot);
  }

  async point(square) {
    await this.tap(await this.aimAt(this.board.locator(`[data-square="${square}"]`)));
  }

  /** Makes `move` on the board, whether or not it is legal. */
  async attempt(move) {
    await expect(this.page.locator('.board.playable')).toBeVisible();
    for (const square of move.match(/[a-t]\d+/g)) await this.point(square);
  }

  async move(move) {
    await expect(this.page.locator('.board.playable')).toBeVisible();
    const before = await this.moves.count();
    await this.attempt(move);
    await expect(this.moves.nth(before)).toBeAttached();
  }
}

/** Another tab of the same browser. */
export async function secondTab({ page, touches }) {
  return new Visitor(await page.context().newPage(), touches);
}

/** Has the `players` make the `moves` by turns. One player makes them all. */
export async function play(players, moves) {
  for (const [index, move] of moves.split(' ').entries()) {
    await players[index % players.length].move(move);
  }
}
