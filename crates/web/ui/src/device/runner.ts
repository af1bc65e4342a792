// The workers that run the module: one for quick calls, and a few for searches.
import { Refusal } from '../api/http';
import { compiled, filesWith } from './files';
import type { Order, Report } from './worker';
import ModuleWorker from './worker?worker&inline';

/** Each holds a game's networks, and a phone has little memory to spare. */
const MOST_IDLE = 2;

/** Those of the game that was last missed, which a new worker will most likely want. */
let latestFiles = new Map<string, ArrayBuffer>();

export class Runner {
  private worker: Worker | null = null;
  private readonly sent = new Set<string>();

  /**
   * Runs a call, and hands on its lines. False if it broke off for want of a file, which has now
   * been loaded: it is to be run again.
   */
  async run(call: string, hear: (line: string) => void, signal?: AbortSignal): Promise<boolean> {
    const module = await compiled().catch((error: unknown) => {
      throw error instanceof Refusal ? error : new Refusal('device_failed', String(error));
    });
    const files = new Map([...latestFiles].filter(([name]) => !this.sent.has(name)));
    const end = await this.order({ call, module, files }, hear, signal);
    if (end.type === 'failed') {
      this.stop();
      if (!signal?.aborted) console.error(end.message);
      throw new Refusal('device_failed', end.message);
    }
    if (end.type === 'lacks') latestFiles = await filesWith(end.name);
    return end.type === 'ended';
  }

  /** The only way to stop a search. */
  stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.sent.clear();
  }

  private order(order: Order, hear: (line: string) => void, signal?: AbortSignal): Promise<Report> {
    return new Promise((resolve) => {
      const callOff = () => end({ type: 'failed', message: 'it was stopped' });
      const end = (report: Report) => {
        signal?.removeEventListener('abort', callOff);
        resolve(report);
      };
      if (signal?.aborted) return callOff();
      signal?.addEventListener('abort', callOff);
      const worker = (this.worker ??= new ModuleWorker());
      worker.onmessage = ({ data }: MessageEvent<Report>) =>
        data.type === 'line' ? hear(data.text) : end(data);
      worker.onerror = ({ message }) => end({ type: 'failed', message });
      worker.postMessage(order);
      for (const name of order.files.keys()) this.sent.add(name);
    });
  }
}

const idle: Runner[] = [];

/** Lends `work` a runner of its own, so that no move waits for it. */
export async function apart<T>(work: (runner: Runner) => Promise<T>): Promise<T> {
  const runner = idle.pop() ?? new Runner();
  try {
    return await work(runner);
  } finally {
    if (idle.length < MOST_IDLE) idle.push(runner);
    else runner.stop();
  }
}

const shared = new Runner();
let queue: Promise<unknown> = Promise.resolve();

/** Runs `work` after all that came before it, so that a page's answers come in order. */
export function inTurn<T>(work: (runner: Runner) => Promise<T>): Promise<T> {
  const done = queue.then(() => work(shared));
  queue = done.catch(() => {});
  return done;
}
