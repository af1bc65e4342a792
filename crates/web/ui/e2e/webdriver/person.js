// One person at a browser that WebDriver drives, and the things that they do at a club.
import { expect } from '@playwright/test';
import { writeFile } from 'node:fs/promises';
import { Origin } from 'selenium-webdriver';
import { askClub } from '../visitor.js';
import { aim, guardClick, noteErrors, takeErrors, textsOf } from './in-page.js';

export const STATUS = '.status [role=status]';
export const MOVES = '[aria-label=Moves] li:not(.annotation)';
export const DIALOG = '[role=dialog]';

const OFTEN = { intervals: [50] };

const spotOf = ({ x, y }) => ({ x, y, origin: Origin.VIEWPORT, duration: 0 });

export class Person {
  constructor({ driver, resize, reported = [] }, address) {
    Object.assign(this, { driver, resizeWindow: resize, reported, address });
  }

  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** A page that does not come through the proxy has its errors noted from its load on. */
  async goto(path) {
    await this.driver.get(new URL(path, this.address).href);
    await this.run(noteErrors);
  }

  /** Firefox's driver would reload as Shift does, past the service worker. */
  async reload() {
    await this.run(() => {
      window.isLeaving = true;
      setTimeout(() => location.reload());
    });
    // A page that is going away may not answer.
    const hasCome = () => this.run(() => !window.isLeaving).catch(() => false);
    await this.poll(hasCome, 'the page has reloaded').toBe(true);
    await this.run(noteErrors);
  }

  /** Asks the club directly, for what a test only sets up. */
  ask(path, body) {
    return this.run(askClub, [path, body]);
  }

  /** Those that the page has noted and those that the driver has reported, since the last call. */
  async errors() {
    return [...(await this.run(takeErrors)), ...this.reported.splice(0)];
  }

  /** WebKit takes a picture only when it next paints, so something is made to change unseen. */
  async photograph(path) {
    await this.run(() => {
      document.documentElement.animate(
        { opacity: [1, 0.999] },
        { duration: 200, iterations: Infinity },
      );
    });
    await writeFile(path, await this.driver.takeScreenshot(), 'base64');
  }

  async resize({ width, height }) {
    await this.resizeWindow({ width, height });
    await this.poll(() => this.run(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }

  poll(read, message) {
    return expect.poll(read, { ...OFTEN, message });
  }

  path() {
    return this.poll(() => this.run(() => location.pathname));
  }

  texts(selector) {
    return this.poll(() => this.run(textsOf, selector), selector);
  }

  sees(text, selector = 'body') {
    return this.texts(selector).toContainEqual(expect.stringMatching(text));
  }

  async find(selector, name) {
    let found;
    const look = async () => (found = await this.run(aim, selector, name));
    await this.poll(look, `${name ?? ''} (${selector}) can be pressed`).not.toBeNull();
    return found;
  }

  async click(selector, name) {
    do {
      const found = await this.find(selector, name);
      await this.run(guardClick, found.element);
      await this.driver.actions({ async: true }).move(spotOf(found)).press().release().perform();
    } while (await this.run(() => window.hasMissed));
  }

  press(name, within = 'body') {
    return this.click(`${within} :is(button, a)`, name);
  }

  /** Presses `name` and then confirms it. */
  async insist(name) {
    await this.press(name);
    await this.press(name, DIALOG);
  }

  async type(label, ...keys) {
    const { element } = await this.find('input, textarea', label);
    await element.sendKeys(...keys);
  }

  /** Fills in `fields`, by their labels, and presses `button`. */
  async submit(button, fields) {
    for (const [label, text] of Object.entries(fields)) await this.type(label, text);
    await this.click('main button', button);
  }

  async logIn({ name, password }) {
    await this.goto('/login');
    await this.submit('Log in', { Name: name, Password: password });
    await this.path().toBe('/');
  }

  /** From the home page. */
  async begin(game, way = 'Play the computer', start = 'Start') {
    await this.press(way, `section[aria-label=${game}]`);
    await this.press(start, DIALOG);
    await this.texts('[role=application]').toHaveLength(1);
  }

  /** Makes `move` on the board, by a click on each of its squares. */
  async attempt(move) {
    for (const square of move.match(/[a-t]\d+/g)) {
      await this.click(`.board.playable [data-square=${square}]`);
    }
  }

  async drag(from, to) {
    const start = spotOf(await this.find(`[data-square=${from}]`));
    const end = spotOf(await this.find(`[data-square=${to}]`));
    const mouse = this.driver.actions({ async: true });
    await mouse.move(start).press().move(end).release().perform();
  }
}
