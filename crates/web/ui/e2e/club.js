// A club of the tests' own: the real binary, on loopback, with a scratch data folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Not localhost, so that pages lack a secure context, as they do on a LAN. */
export const CLUB_HOST = 'club.test';

export const BINARY =
  process.env.QISHE_BIN ??
  fileURLToPath(new URL('../../../../target/debug/qishe', import.meta.url));

export class Club {
  data = mkdtempSync(join(tmpdir(), 'qishe-e2e-'));
  port = 0;

  get address() {
    return `http://${CLUB_HOST}:${this.port}`;
  }

  /** A second start takes the port of the first. */
  async start(port = this.port) {
    const args = ['serve', '--listen', `127.0.0.1:${port}`, '--data', this.data, '--no-open'];
    this.server = spawn(BINARY, args);
    let said = '';
    this.server.stderr.on('data', (text) => (said += text));
    this.port = await new Promise((resolve, reject) => {
      this.server.stdout.on('data', (text) => {
        const port = /http:\/\/127\.0\.0\.1:(\d+)/.exec(text)?.[1];
        if (port) resolve(Number(port));
      });
      this.server.on('error', reject);
      this.server.on('exit', () => reject(new Error(`${BINARY} stopped: ${said}`)));
    });
  }

  async kill() {
    if (this.server.kill('SIGKILL')) await once(this.server, 'exit');
  }

  async close() {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }
}
