// Half-filled forms, kept across a reload. If the browser refuses them, they last as long as the tab.
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Files } from '../engine/engine';
import * as database from './database';

// localStorage, since it can be read before the first paint and is written before a tab can close.
const PREFIX = 'umpire/draft/';
const values = new Map<string, unknown>();
const changedHere = new Set<string>();
const shared = new Set<string>();
const watchers = new Set<(fresh: object) => void>();
const fileSets = new Map<string, Files>();

export function loadDraft(key: string): unknown {
  if (values.has(key)) return values.get(key);
  try {
    const text = localStorage.getItem(PREFIX + key);
    values.set(key, text === null ? undefined : JSON.parse(text));
  } catch {
    values.set(key, undefined);
  }
  return values.get(key);
}

function keep(item: string, value: unknown): void {
  if (value === undefined) return localStorage.removeItem(item);
  try {
    localStorage.setItem(item, JSON.stringify(value));
  } catch {
    localStorage.removeItem(item); // or an older draft would come back
  }
}

/** `value` must survive JSON. Undefined clears the draft. */
export function saveDraft(key: string, value: unknown): void {
  values.set(key, value);
  changedHere.add(key);
  try {
    keep(PREFIX + key, value);
  } catch {
    // It is still in `values`.
  }
}

addEventListener('storage', (event) => {
  if (!event.key?.startsWith(PREFIX)) return;
  const key = event.key.slice(PREFIX.length);
  // A form that this tab only found open has been finished in another, and must not be sent twice.
  const isFinished = event.newValue === null && !changedHere.has(key);
  if (!isFinished && !shared.has(key)) return;
  values.delete(key);
  for (const repaint of watchers) repaint({});
});

export function clearDraft(key: string): void {
  saveDraft(key, undefined);
}

function draftOr<T>(key: string, initial: T): T {
  const value = loadDraft(key);
  return value === undefined ? initial : (value as T);
}

/** As `useState`, but kept under `key`. */
export function useDraft<T>(key: string, initial: T): [T, (next: T | ((old: T) => T)) => void] {
  const [, repaint] = useState({});
  useEffect(() => {
    watchers.add(repaint);
    return () => void watchers.delete(repaint);
  }, []);
  const usual = useRef(initial);
  usual.current = initial;
  const set = useCallback(
    (next: T | ((old: T) => T)) => {
      saveDraft(key, next instanceof Function ? next(draftOr(key, usual.current)) : next);
      repaint({});
    },
    [key],
  );
  return [draftOr(key, initial), set];
}

/** The same for what all tabs add to, so that each must follow the others' changes. */
export function useSharedDraft<T>(key: string, initial: T) {
  shared.add(key);
  return useDraft(key, initial);
}

/** The same for files, which are undefined while they load. */
export function useDraftFiles(key: string): [Files | undefined, (files: Files) => void] {
  const [, repaint] = useState({});
  useEffect(() => {
    void database
      .readDraft(key)
      .catch(() => undefined)
      .then((files) => {
        if (!fileSets.has(key)) fileSets.set(key, files ?? new Map());
        repaint({});
      });
  }, [key]);
  const set = useCallback(
    (files: Files) => {
      fileSets.set(key, files);
      database.writeDraft(key, files).catch(() => undefined);
      repaint({});
    },
    [key],
  );
  return [fileSets.get(key), set];
}
