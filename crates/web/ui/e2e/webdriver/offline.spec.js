// The service worker, IndexedDB and the WebAssembly worker, with no club behind them.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { BINARY } from '../club.js';
import { secureAddress } from '../devices.js';
import { test } from './fixtures.js';
import { MOVES, STATUS } from './person.js';

const WAYS_WITHOUT_CLUB = ['Play the computer', 'One screen'];

async function playAndKeep(person, game, move, shelf) {
  await person.begin(game);
  await person.attempt(move);
  await person.texts(MOVES).toHaveLength(2);
  await person.reload();
  await person.texts(MOVES).toHaveLength(2);
  await person.insist('Resign');
  await person.sees('resigned', STATUS);
  await person.goto(shelf);
  await person.texts('[aria-label="Records on this device"] > li').toHaveLength(1);
}

test('after one visit a game is played and kept with the club stopped', async ({
  person,
  ownClub,
}) => {
  const address = secureAddress(ownClub);
  await person.goto(`${address}/offline`);
  await person.sees('Everything is ready.');
  await ownClub.kill();
  await person.goto(address);
  await person.texts('section[aria-label=Xiangqi] button').toEqual(WAYS_WITHOUT_CLUB);
  await playAndKeep(person, 'Xiangqi', 'h2e2', `${address}/records`);
});

test('the single file plays from a disk, and keeps its game', async ({ person }, testInfo) => {
  execFileSync(BINARY, ['pocket', '--single', '-o', testInfo.outputPath('stick')]);
  const address = pathToFileURL(testInfo.outputPath('stick', 'index.html')).href;
  await person.goto(address);
  await playAndKeep(person, 'Othello', 'f5', `${address}#/records`);
});
