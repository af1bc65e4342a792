// Runs the module, a call at a time. It stores and fetches nothing: all that it has, it was sent.

export interface Order {
  call: string;
  module: WebAssembly.Module;
  /** Those that this worker has not been sent before. */
  files: Map<string, ArrayBuffer>;
}

/** Any number of lines, and then one of the others. */
export type Report =
  | { type: 'line'; text: string }
  | { type: 'ended' }
  | { type: 'lacks'; name: string }
  | { type: 'failed'; message: string };

interface Exports {
  memory: WebAssembly.Memory;
  run(): void;
}

class Lacking extends Error {}

/** By name. The call is the file that has none. */
const files = new Map<string, Uint8Array>();
let running: Exports | null = null;
let opened: Uint8Array = new Uint8Array();

const report = (news: Report) => postMessage(news);

function memoryAt(start: number, length: number): Uint8Array {
  return new Uint8Array(running?.memory.buffer ?? new ArrayBuffer(0), start >>> 0, length);
}

const textAt = (start: number, length: number) => new TextDecoder().decode(memoryAt(start, length));

const host = {
  open(start: number, length: number): number {
    const name = textAt(start, length);
    const file = files.get(name);
    if (!file) throw new Lacking(name);
    return (opened = file).length;
  },
  read: (to: number) => memoryAt(to, opened.length).set(opened),
  tell: (start: number, length: number) => report({ type: 'line', text: textAt(start, length) }),
  now: () => performance.now(),
};

onmessage = async ({ data: order }: MessageEvent<Order>) => {
  for (const [name, bytes] of order.files) files.set(name, new Uint8Array(bytes));
  files.set('', new TextEncoder().encode(order.call));
  try {
    running ??= (await WebAssembly.instantiate(order.module, { host }))
      .exports as unknown as Exports;
    running.run();
    report({ type: 'ended' });
  } catch (error) {
    // Rust does not unwind, so an instance that has been thrown out of is unfit for use.
    running = null;
    if (error instanceof Lacking) report({ type: 'lacks', name: error.message });
    else report({ type: 'failed', message: String(error) });
  }
};
