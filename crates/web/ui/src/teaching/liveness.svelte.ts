// Whether a lesson is on. One that was never ended runs out, and the club sends no word of that.
import type { ShownBoard } from '../api/types';

/** For a component, while it is being made. */
export function liveness(board: () => ShownBoard | null | undefined): () => boolean {
  let ranOut = $state(0);
  const until = $derived(board()?.live_until ?? 0);
  $effect(() => {
    const timer = setTimeout(() => (ranOut = until), until - Date.now());
    return () => clearTimeout(timer);
  });
  return () => until > Math.max(ranOut, Date.now());
}
