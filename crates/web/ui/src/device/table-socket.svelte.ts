// What a table's page speaks through: the club's socket, or for the device's own tables the device.
import { club } from '../api/club.svelte';
import { Refusal } from '../api/http';
import type { TableWatcher } from '../api/socket';
import type { Snapshot } from '../api/types';
import { facesLevel, facesPerson } from '../games/seats';
import type { Dependencies } from '../table/live-table.svelte';
import { isOnDevice, loadDevice, reach } from './reach.svelte';

type TableSocket = Dependencies['socket'];

const DEVICE: TableSocket = {
  watch(id, watcher) {
    const attending = loadDevice().then((device) => device.attend(id, watcher));
    attending.catch(() => watcher.onRefused(new Refusal('offline')));
    return () =>
      void attending.then(
        (leave) => leave(),
        () => {},
      );
  },
  command: async (id, command) => (await loadDevice()).command(id, command),
  listen: () => () => {},
  hold() {},
};

const CLUB: TableSocket = {
  watch: watchAtClub,
  command: (id, command) => club.socket.command(id, command),
  listen: (type, listener) => club.socket.listen(type, listener),
  hold: (id, square) => club.socket.hold(id, square),
};

export function socketFor(table: string): TableSocket {
  return isOnDevice(table) ? DEVICE : CLUB;
}

/** Whether what the page shows of this table may be out of date. */
export function isCutOff({ id }: Snapshot): boolean {
  return club.lost && !isOnDevice(id);
}

/** The device keeps up with the table, and shows its copy if the club is away from the start. */
function watchAtClub(id: string, watcher: TableWatcher): () => void {
  let latest = $state.raw<Snapshot | null>(null);
  const unwatch = club.socket.watch(id, {
    onRefused: (refusal) => watcher.onRefused(refusal),
    onSnapshot: (snapshot) => watcher.onSnapshot((latest = snapshot)),
  });
  const stop = $effect.root(() => {
    const statusWithPerson = $derived(latest && facesPerson(latest) && latest.status);
    // A game against a person closes analysis on the device too, and its end opens it.
    $effect(() => {
      if (reach.isSetUp && statusWithPerson) void loadDevice().then((device) => device.sync());
    });
    $effect(() => {
      const table = latest;
      if (reach.isSetUp && table && facesLevel(table))
        void loadDevice().then((device) => device.keepTable(table));
    });
    $effect(() => {
      if (reach.isOut && !latest) void showCopy();
    });
  });

  async function showCopy() {
    const copy = await (await loadDevice()).keptTable(id);
    if (latest) return;
    if (copy) watcher.onSnapshot(copy);
    else watcher.onRefused(new Refusal('needs_club'));
  }

  return () => {
    stop();
    unwatch();
  };
}
