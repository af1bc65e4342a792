// Requests to the club, and the one error that they throw.
import type { ErrorCode, Illegal, Refusal as WireRefusal } from './types';

/** The server's codes, and ours for a request that got no answer. */
export type RefusalCode = ErrorCode | 'offline';

export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string = code,
    readonly reason: Illegal | null = null,
  ) {
    super(message);
  }

  static from(error: WireRefusal): Refusal {
    return new Refusal(error.code, error.message, error.reason);
  }
}

const PATIENCE_MS = 15_000;

/**
 * Whom this page is showing. Another tab may have logged in as someone else, so every request names
 * them, and the club refuses it if the cookie is another's.
 */
export const shownUser = { id: null as string | null, onRefused: () => {} };

export function userHeaders(): Record<string, string> {
  return shownUser.id ? { 'Qishe-User': shownUser.id } : {};
}

/** For an upload whose progress is shown, which `fetch` cannot tell. */
export function openUpload(path: string): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open('POST', path);
  for (const header of Object.entries(userHeaders())) request.setRequestHeader(...header);
  return request;
}

async function request<T>(path: string, init: RequestInit): Promise<T> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const response = await fetch(path, { ...init, signal: abort.signal }).catch(() => null);
  const body = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && body) return body;
  if (body?.error?.code === 'login_ended') shownUser.onRefused();
  // An answer without our error in it came from a proxy in front of a club that is down.
  throw body?.error?.code ? Refusal.from(body.error) : new Refusal('offline');
}

export function get<T>(path: string, headers = userHeaders()): Promise<T> {
  return request(path, { cache: 'no-store', headers });
}

export function post<T>(path: string, body: object, user = userHeaders()): Promise<T> {
  const headers = { 'Content-Type': 'application/json', ...user };
  return request(path, { method: 'POST', headers, body: JSON.stringify(body) });
}

/** Sends `file` itself as the body. */
export function postFile<T>(path: string, file: File): Promise<T> {
  return request(path, { method: 'POST', headers: userHeaders(), body: file });
}
