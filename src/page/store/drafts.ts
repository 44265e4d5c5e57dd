// Half-filled forms, kept across a reload. If the browser refuses them, they last as long as the tab.
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Files } from '../engine/engine';
import * as database from './database';

// localStorage, since it can be read before the first paint and is written before a tab can close.
const PREFIX = 'umpire/draft/';
const values = new Map<string, unknown>();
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

/** `value` must survive JSON. Undefined clears the draft. */
export function saveDraft(key: string, value: unknown): void {
  values.set(key, value);
  try {
    localStorage.removeItem(PREFIX + key); // so that a refusal leaves no older draft to come back
    if (value !== undefined) localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It is still in `values`.
  }
}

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
