// A driver program on loopback, and a session with its browser. Selenium is given the program, so
// it never looks for one to download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const START_MS = 30_000;

/** The files of the program and its browser all go into `home`. */
export async function startSession({ program, args = [], env, home, capabilities }) {
  const port = await findFreePort('127.0.0.1');
  const address = `http://127.0.0.1:${port}`;
  const server = spawn(program, ['--host=127.0.0.1', `--port=${port}`, ...args], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...env },
    stdio: 'ignore',
  });
  await once(server, 'spawn');
  await waitForServer(address, START_MS);
  const executor = new Executor(new HttpClient(address));
  const driver = WebDriver.createSession(executor, new Capabilities(capabilities), () =>
    server.kill(),
  );
  await driver.getSession();
  return driver;
}
