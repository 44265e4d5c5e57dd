// The address after the `#` says where the player is, so that Back and reload keep the place.
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Route {
  /** Decoded: `#/game/ID/debrief` is `['game', ID, 'debrief']`. */
  path: readonly string[];
  query: Readonly<Record<string, string | undefined>>;
}

export type Path =
  | readonly []
  | readonly ['games' | 'new' | 'check' | 'debrief' | 'rules' | 'about', ...string[]]
  | readonly ['game', string, ...string[]];

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function parse(hash: string): Route {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return {
    path: path.split('/').filter(Boolean).map(decode),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

function format({ path, query }: Route): string {
  const given = Object.entries(query).filter(
    (pair): pair is [string, string] => pair[1] !== undefined,
  );
  const tail = given.length > 0 ? `?${new URLSearchParams(given)}` : '';
  return `#/${path.map(encodeURIComponent).join('/')}${tail}`;
}

export const href = (path: Path, query: Route['query'] = {}): string => format({ path, query });

let route = parse(location.hash);
let navigated = false;
const listeners = new Set<(route: Route) => void>();

function arrive(): void {
  const next = parse(location.hash);
  if (format(next) === format(route)) return;
  navigated ||= next.path.join('/') !== route.path.join('/');
  route = next;
  for (const listener of [...listeners]) listener(route);
}
addEventListener('hashchange', arrive);

export const hasNavigated = (): boolean => navigated;

/** With `replace`, Back skips the place that is left. */
export function navigate(to: string, { replace = false } = {}): void {
  if (replace) location.replace(to);
  else location.hash = to;
  arrive();
}

export function useRoute(): Route {
  const [, repaint] = useState(route);
  useLayoutEffect(() => {
    listeners.add(repaint);
    repaint(route);
    return () => void listeners.delete(repaint);
  }, []);
  return route;
}

/** Changes some of the query, and takes out what is undefined. Back skips this, unless `push`. */
export function setQuery(changes: Route['query'], { push = false } = {}): void {
  navigate(format({ path: route.path, query: { ...route.query, ...changes } }), { replace: !push });
}

/** As `useState`, but kept in the address. For more than a few words, see the store's `useDraft`. */
export function useQuery(name: string, usual = ''): [string, (value: string) => void] {
  const value = useRoute().query[name] ?? usual;
  return [value, (next) => setQuery({ [name]: next === usual ? undefined : next })];
}
