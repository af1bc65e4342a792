// An answer that is asked for again whenever the club says that it is out of date.
import { onMount, untrack } from 'svelte';
import { on } from 'svelte/events';
import { club } from './club.svelte';
import { Fetched, repeat } from './fetched.svelte';
import type { Stale } from './types';

/** A whole class may act in the same moment, and is then asked about once or twice. */
const GATHER_MS = 150;

/** Calls `refresh` after such news and each reconnection, for as long as the component lives. */
export function whenStale(what: Stale, refresh: () => unknown): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const soon = () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      void refresh();
    }, GATHER_MS);
  };
  onMount(() => {
    const stops = [
      club.socket.listen('stale', (news) => news.what === what && soon()),
      club.socket.onConnect(soon),
      () => clearTimeout(timer),
    ];
    return () => stops.forEach((stop) => stop());
  });
}

export function live<T>(what: Stale, ask: () => Promise<T>): Fetched<T> {
  const fetched = new Fetched(ask);
  whenStale(what, () => fetched.refresh());
  return fetched;
}

/**
 * Asks afresh for each person who has this page, on each return to its tab, and every `everyMs`
 * while it is in sight, for as long as the component lives.
 */
export function keepFresh(answer: Fetched<unknown>, everyMs?: number): void {
  const user = $derived(club.user?.id);
  const look = async () => (document.hidden && answer.value ? undefined : answer.refresh());
  onMount(() => on(document, 'visibilitychange', look));
  $effect(() => {
    void user;
    answer.value = null;
    return untrack(() => (everyMs ? repeat(look, () => everyMs) : void look()));
  });
}
