// Starts WebKitGTK's MiniBrowser, which has no traffic of its own, on a display that nobody sees.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startSession } from './session.js';

/** Returns its name. It ends with the process. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(server, 'spawn');
  process.on('exit', () => server.kill());
  const [number] = await once(createInterface(server.stdout), 'line');
  return `:${number}`;
}

function setUpGtk(home) {
  const folder = join(home, '.config/gtk-3.0');
  mkdirSync(folder, { recursive: true });
  // The pages take this as a wish for reduced motion.
  writeFileSync(join(folder, 'settings.ini'), '[Settings]\ngtk-enable-animations=0');
  // With its usual toolbar the window cannot be as narrow as a phone.
  writeFileSync(join(folder, 'gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }');
}

export async function startWebKit({ home, proxyPort }) {
  setUpGtk(home);
  const args = ['--automation', `--proxy=http://127.0.0.1:${proxyPort}`, '--ignore-host=127.0.0.1'];
  const driver = await startSession({
    program: 'WebKitWebDriver',
    env: { DISPLAY: await startDisplay(), NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    home,
    capabilities: { 'webkitgtk:browserOptions': { args } },
  });

  const [sides, toolbar] = await driver.executeScript(() => [
    outerWidth - innerWidth,
    outerHeight - innerHeight,
  ]);
  const window = driver.manage().window();
  return {
    driver,
    resize: ({ width, height }) =>
      window.setRect({ width: width + sides, height: height + toolbar }),
  };
}
