// This person's import, from the upload to the report. It goes on while they look at other pages.
import { club } from '../../api/club.svelte';
import { get, post, Refusal } from '../../api/http';
import type { GameKind, Imports, ImportView } from '../../api/types';
import { upload } from '../../api/upload';
import type { Upload } from './files';

const POLL_MS = 400;

export function isRunning({ status }: ImportView): boolean {
  return status === 'waiting' || status === 'reading';
}

export class Importer {
  /** Whether the games are listed for the whole club. */
  shared = $state(false);
  /** Settles pasted moves that could be those of several games. */
  game = $state<GameKind | ''>('');
  /** How much of the upload has gone, from 0 to 1, while it is going. */
  sent = $state<number | null>(null);
  view = $state.raw<ImportView | null>(null);
  room = $state.raw<Imports | null>(null);
  trouble = $state.raw<unknown>(null);
  /** Counts the imports that have ended, so that a list knows when to look again. */
  finished = $state(0);

  private calling = new AbortController();

  get busy(): boolean {
    return this.sent !== null || (this.view !== null && isRunning(this.view));
  }

  /** Asks for the quota, and joins an import that was begun before the page was loaded. */
  async refresh(): Promise<void> {
    if (!club.user) return;
    const { finished } = this;
    this.room = await get('/app/records/imports').catch(() => this.room);
    const latest = finished === this.finished && this.room?.latest;
    if (latest && isRunning(latest) && !this.busy) await this.follow(latest);
  }

  /** Imports files, which may still be being gathered, or pasted text. */
  async take(source: Upload[] | Promise<Upload[]> | string): Promise<void> {
    if (this.busy) return void (this.trouble = new Refusal('import_running'));
    [this.sent, this.view, this.trouble] = [0, null, null];
    this.calling = new AbortController();
    let begun: ImportView | null = null;
    try {
      begun = await this.send(await source);
    } catch (error) {
      this.trouble = error;
    }
    this.sent = null;
    if (begun) await this.follow(begun);
  }

  stop(): void {
    this.calling.abort();
    const id = this.view?.id;
    if (id) post('/app/records/imports/{id}/stop', { id }).catch((error) => (this.trouble = error));
  }

  dismiss(): void {
    if (!this.busy) [this.view, this.trouble] = [null, null];
  }

  private async send(source: Upload[] | string): Promise<ImportView | null> {
    await club.ensureUser();
    const room = (this.room = await get('/app/records/imports'));
    const form = new FormData();
    if (typeof source === 'string') {
      form.append('text', source);
    } else {
      const bytes = source.reduce((sum, { file }) => sum + file.size, 0);
      if (bytes > room.upload_bytes) throw new Refusal('too_large');
      for (const { file, path } of source) form.append('file', file, path);
    }
    const game = typeof source === 'string' && this.game ? this.game : undefined;
    const query = { shared: this.shared, game };
    const onprogress = (share: number) => (this.sent = share);
    return upload('/app/records/imports', { query }, form, this.calling.signal, onprogress);
  }

  /** A club that is out of reach is asked again. Any other refusal ends the wait. */
  private async follow(begun: ImportView): Promise<void> {
    let view = (this.view = begun);
    while (isRunning(view)) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      try {
        view = await get('/app/records/imports/{id}', { id: view.id });
        this.trouble = null;
      } catch (error) {
        const passing = error instanceof Refusal && error.code === 'offline';
        if (passing) this.trouble = error;
        else [view, this.trouble] = [{ ...view, status: 'failed' }, null];
      }
      this.view = view;
    }
    this.finished++;
  }
}

export const importer = new Importer();
