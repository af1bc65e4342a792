// Requests to the club or to the device that stands in for it, and the one error that they throw.
import { loadDevice, reach } from '../device/reach.svelte';
import { address } from './routes';
import type { Answer, Input, JsonRoute, Params, Route, StreamedRoute } from './routes';
import type { ErrorCode, Illegal, paths, Refusal as WireRefusal } from './types';

/** The server's codes, and ours for a request that got no answer or that the device failed at. */
export type RefusalCode =
  ErrorCode | 'offline' | 'not_fetched' | 'no_storage' | 'device_full' | 'device_failed';

export interface Request {
  method: 'GET' | 'POST';
  route: keyof paths;
  /** With its `body`, if it has one. */
  params: unknown;
}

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
export function openUpload<P extends Route<'post'>>(
  route: P,
  params: Params<P, 'post'>,
): XMLHttpRequest {
  const request = new XMLHttpRequest();
  request.open('POST', address(route, params));
  for (const header of Object.entries(userHeaders())) request.setRequestHeader(...header);
  return request;
}

/** The response and its body, which is missing only from a 304. */
export async function exchange<T>(
  path: string,
  init: RequestInit,
  patienceMs = PATIENCE_MS,
): Promise<[Response, T]> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patienceMs);
  const response = await fetch(path, { ...init, signal: abort.signal }).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  clearTimeout(timer);
  if ((response?.ok && body !== undefined) || response?.status === 304) return [response, body];
  if (body?.error?.code === 'login_ended') shownUser.onRefused();
  // An answer without our error in it came from a proxy in front of a club that is down.
  throw body?.error?.code ? Refusal.from(body.error) : new Refusal('offline');
}

/** In a browser that is set up for it, the device may answer in the club's place. */
async function dispatch<T>(request: Request, atClub: () => Promise<T>): Promise<T> {
  return reach.isSetUp ? (await loadDevice()).send(request, atClub) : atClub();
}

function ask<T>(request: Request, init: RequestInit): Promise<T> {
  const path = address(request.route, request.params);
  return dispatch(request, async () => (await exchange<T>(path, init))[1]);
}

/** `params` may be left out where the route requires none. */
export function get<P extends JsonRoute<'get'>>(
  route: P,
  ...[params, headers = userHeaders()]: object extends Params<P, 'get'>
    ? [params?: Params<P, 'get'>, headers?: Record<string, string>]
    : [params: Params<P, 'get'>]
): Promise<Answer<P, 'get'>> {
  return ask({ method: 'GET', route, params }, { cache: 'no-store', headers });
}

/** The answer with its ETag, or null if that is still `tag`. */
export async function getIfChanged<P extends JsonRoute<'get'>>(
  route: P,
  params: Params<P, 'get'>,
  tag: string | null,
): Promise<{ answer: Answer<P, 'get'>; tag: string | null } | null> {
  const headers = { ...userHeaders(), ...(tag && { 'If-None-Match': tag }) };
  const init: RequestInit = { cache: 'no-store', headers };
  const [response, answer] = await dispatch({ method: 'GET', route, params }, () =>
    exchange<Answer<P, 'get'>>(address(route, params), init),
  );
  return response.status === 304 ? null : { answer, tag: response.headers.get('ETag') };
}

export function post<P extends JsonRoute<'post'>>(
  route: P,
  input: Input<P>,
  headers = userHeaders(),
): Promise<Answer<P, 'post'>> {
  return ask({ method: 'POST', route, params: input }, posting(input, headers));
}

/** The lines of a streamed answer, as they arrive. */
export async function* postForLines<P extends StreamedRoute>(
  route: P,
  input: Input<P>,
  signal: AbortSignal,
): AsyncGenerator<Answer<P, 'post'>> {
  const [path, init] = [address(route, input), posting(input, userHeaders())];
  const atClub = (signal: AbortSignal) => linesFrom<Answer<P, 'post'>>(path, { ...init, signal });
  if (!reach.isSetUp) return yield* atClub(signal);
  yield* (await loadDevice()).stream({ method: 'POST', route, params: input }, atClub, signal);
}

async function* linesFrom<T>(path: string, init: RequestInit): AsyncGenerator<T> {
  const response = await fetch(path, init);
  if (!response.ok || !response.body) throw Refusal.from((await response.json()).error);
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let rest = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + decoder.decode(part.value, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}

/** A file is sent as it is, and anything else as JSON. */
export function posting(
  { body = {} }: { body?: unknown },
  user: Record<string, string>,
): RequestInit {
  if (body instanceof File) return { method: 'POST', headers: user, body };
  const headers = { 'Content-Type': 'application/json', ...user };
  return { method: 'POST', headers, body: JSON.stringify(body) };
}
