/** By relative path. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Ran {
  status: number;
  out: string;
  err: string;
  /** The files that it made or changed. */
  written: Files;
}

export interface Count {
  done: number;
  total: number;
}

export interface Progress {
  /** Milliseconds since the call. */
  elapsed: number;
  /** How far it has come, from 0 to 1, where that is known. */
  fraction?: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** For a long request that needs no open game, so that it holds up no other. */
  apart?: boolean;
  onProgress?: (progress: Progress) => void;
}

export type FaultKind = 'start' | 'memory' | 'depth' | 'crash';

const FAULT_MESSAGES: Record<FaultKind, string> = {
  start: 'Umpire could not start in this browser. Reload the page, or try a newer browser.',
  memory: 'That needs more memory than this browser allows.',
  depth: 'Those rules are too intricate for this browser to follow.',
  crash: 'Something went wrong inside Umpire, and it could not finish that.',
};

/** The engine itself broke down. The message is for a player, and `detail` for a programmer. */
export class EngineFault extends Error {
  override readonly name = 'EngineFault';

  constructor(
    readonly kind: FaultKind,
    readonly detail = '',
  ) {
    super(`${FAULT_MESSAGES[kind]} Your saved games are unharmed.`);
  }
}

/** To a worker: first the two programs, then one job at a time. */
export interface Programs {
  umpire: Uint8Array;
  gnuplot: Uint8Array;
}

export interface Job {
  kind: 'run' | 'ask';
  words: string[];
  files: Files;
}

/** From a worker. */
export type Reply =
  { count: Count } | { result: unknown } | { fault: { kind: FaultKind; detail: string } };
