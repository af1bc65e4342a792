// The browsers' only way out. It takes the clubs' name to loopback, and refuses every other.
// It also begins each page with the script that notes its errors.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CLUB_HOST } from '../club.js';
import { noteErrors } from './in-page.js';

/** A file of its own, since the content security policy allows no inline script. */
const SCRIPT = '/note-errors.js';

/** A browser that leaves a page drops its connections, which is no fault. */
const ignore = () => {};

async function passOn(answer, response) {
  const { statusCode, headers } = answer;
  if (!headers['content-type']?.startsWith('text/html')) {
    response.writeHead(statusCode, headers).flushHeaders();
    return pipeline(answer, response, ignore);
  }
  const page = (await text(answer)).replace('<head>', `<head><script src="${SCRIPT}"></script>`);
  delete headers['content-length'];
  response.writeHead(statusCode, headers).end(page);
}

function forward(asked, response) {
  const { hostname, port, pathname, search } = new URL(asked.url);
  if (hostname !== CLUB_HOST) return response.writeHead(403).end();
  if (pathname === SCRIPT) {
    return response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(`(${noteErrors})()`);
  }
  const { method, headers } = asked;
  if (headers.accept?.startsWith('text/html')) delete headers['accept-encoding'];
  const passed = request({ host: '127.0.0.1', port, path: pathname + search, method, headers });
  passed.on('response', (answer) => passOn(answer, response).catch(() => response.destroy()));
  passed.on('error', () => response.destroy());
  asked.pipe(passed);
}

/** WebKit's way to a WebSocket. */
function upgrade({ url, headers }, browser) {
  const { hostname, port, pathname, search } = new URL(url, `http://${headers.host}`);
  if (hostname !== CLUB_HOST) return browser.destroy();
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const club = connect(port, '127.0.0.1');
  club.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join('')}\r\n`);
  pipeline(browser, club, browser, ignore);
}

/** Firefox's way to a WebSocket. */
function tunnel({ url }, browser) {
  const [hostname, port] = url.split(':');
  if (hostname !== CLUB_HOST) return browser.destroy();
  browser.write('HTTP/1.1 200 OK\r\n\r\n');
  pipeline(browser, connect(port, '127.0.0.1'), browser, ignore);
}

/** Returns its port. It ends with the process. */
export async function startProxy() {
  const server = createServer({ keepAliveTimeout: 0 }, forward);
  server.on('upgrade', upgrade).on('connect', tunnel);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return server.address().port;
}
