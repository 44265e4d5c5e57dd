// A request whose refusal is an error.
import { ask, type Files, type RunOptions } from '../engine/engine';
import type { Finding } from './replies';

/** Nothing has changed, and the message is fit to be shown. */
export class Refusal extends Error {
  constructor(readonly problems: Finding[]) {
    super(problems.flatMap((problem) => [problem.message, ...problem.notes]).join(' '));
    this.name = 'Refusal';
  }
}

export async function request<T>(words: string[], files?: Files, options?: RunOptions): Promise<T> {
  const reply = await ask<{ kind: string; problems: Finding[] }>(words, files, options);
  if (reply.kind === 'refused') throw new Refusal(reply.problems);
  return reply as T;
}
