// The requests of src/request/intake.c.
import type { Files, RunOptions } from '../engine/engine';
import type { Finding } from '../game/replies';
import { request } from '../game/request';

export interface Identity {
  is: 'report' | 'rules' | 'notes' | 'other';
  /** It is a saved web page. */
  page: boolean;
  gzipped: boolean;
  title?: string;
  /** The title of its rule set. */
  rules?: string;
  turns?: number[];
  /** As its notes name them. */
  photos?: string[];
  /** What stopped the reading, and the path of the file for want of which it stopped. */
  problem?: Finding;
  missing?: string;
}

export interface SkippedLine {
  line: number;
  text: string;
  why: string;
}

export interface MadeFromNotes {
  report: string;
  /** How many lines went into it. */
  taken: number;
  skipped: SkippedLine[];
}

export const identify = (name: string, files: Files, options?: RunOptions) =>
  request<Identity>(['identify', `file=${name}`], files, options);

/** As UTF-8, out of any web page or gzip file. */
export async function plainText(bytes: Uint8Array, root: string, options?: RunOptions) {
  const words = ['plain-text', 'file=file', `root=${root}`];
  const { text } = await request<{ text: string }>(words, new Map([['file', bytes]]), options);
  return new TextEncoder().encode(text);
}

/** `files` are those of the rule set. */
export const reportFromNotes = (
  notes: Uint8Array,
  rules: string,
  files: Files,
  options?: RunOptions,
) =>
  request<MadeFromNotes>(
    ['notes', 'file=.notes', `rules=${rules}`],
    new Map([...files, ['.notes', notes]]),
    options,
  );
