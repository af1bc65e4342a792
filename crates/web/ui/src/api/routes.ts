// What each of the club's routes takes and gives, read off the generated types, and its address.
import type { paths } from './types';

type Method = 'get' | 'post';
type Json = 'application/json';

type Operation<P extends keyof paths, M extends Method> = paths[P][M];
type Content<O> = O extends { responses: { 200: { content: infer C } } } ? C : unknown;

/** The routes that take `M`. */
export type Route<M extends Method> = {
  [P in keyof paths]: Operation<P, M> extends object ? P : never;
}[keyof paths];

type RouteGiving<M extends Method, Media extends string> = {
  [P in Route<M>]: Media extends keyof Content<Operation<P, M>> ? P : never;
}[Route<M>];

export type JsonRoute<M extends Method> = RouteGiving<M, Json>;
export type StreamedRoute = RouteGiving<'post', 'application/x-ndjson'>;

type ParametersOf<O> = O extends { parameters: infer P extends { query?: unknown } }
  ? Pick<P, 'query'> & (P extends { path: infer Ids } ? Ids : unknown)
  : never;

type BodyOf<O> = O extends { requestBody?: never }
  ? { body?: never }
  : O extends { requestBody?: { content: infer C } }
    ? { body: C extends Record<Json, infer Body> ? Body : File }
    : never;

/** What goes into a route's address: the ids in its path, by name, and its `query`. */
export type Params<P extends keyof paths, M extends Method> = ParametersOf<Operation<P, M>>;

export type Query<P extends keyof paths, M extends Method = 'get'> = NonNullable<
  NonNullable<Operation<P, M>>['parameters']['query']
>;

/** All that a `POST` sends: its parameters and its `body`. */
export type Input<P extends keyof paths> = Params<P, 'post'> & BodyOf<Operation<P, 'post'>>;

/** The answer's body, or one line of it if it is streamed. */
export type Answer<P extends keyof paths, M extends Method> =
  Content<Operation<P, M>> extends Record<string, infer Body> ? Body : never;

/** Fills in a route's ids and adds its query, less the fields that have no value. */
export function address(route: keyof paths, params: unknown = {}): string {
  const { query = {}, ...ids } = params as { query?: object } & Record<string, string>;
  const path = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(ids[name] ?? ''));
  const fields = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return fields.length > 0 ? `${path}?${new URLSearchParams(fields)}` : path;
}

/** For what the browser fetches by itself: a download, an image or the socket. */
export function href<P extends Route<'get'>>(route: P, params: Params<P, 'get'>): string {
  return address(route, params);
}
