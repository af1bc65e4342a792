// Gives the built module some calls that Rust has answered too. It runs in Node and in a page.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The module, the calls and the data files, by name and in base64. */
export function filesIn(folder) {
  const read = (name) => [name, readFileSync(join(folder, name), 'base64')];
  return Object.fromEntries(readdirSync(folder).map(read));
}

/** For each call, all that the module said and the time that it took. Its stopwatch stands still. */
export async function runCalls(files) {
  const decode = (text) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
  const held = new Map(Object.entries(files).map(([name, text]) => [name, decode(text)]));
  const bytes = (at, length) => new Uint8Array(instance.exports.memory.buffer, at, length);
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  let [opened, said] = [null, []];
  const host = {
    open: (at, length) => (opened = held.get(text(at, length))).length,
    read: (at) => bytes(at, opened.length).set(opened),
    tell: (at, length) => void said.push(JSON.parse(text(at, length))),
    now: () => 0,
  };
  const { instance } = await WebAssembly.instantiate(held.get('module'), { host });
  return JSON.parse(new TextDecoder().decode(held.get('calls'))).map((call) => {
    held.set('', new TextEncoder().encode(JSON.stringify(call)));
    said = [];
    const began = performance.now();
    instance.exports.run();
    return { said, ms: performance.now() - began };
  });
}
