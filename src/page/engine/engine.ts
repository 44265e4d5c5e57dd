// The one interface between the page and the C. A call rejects with an EngineFault, or with the
// reason of its signal, and the next call then gets a new instance.
import { Thread } from './thread';
import type { Count, Files, Job, Ran, RunOptions } from './types';

export { EngineFault } from './types';
export type { Files, Progress, Ran, RunOptions } from './types';

const NO_FILES: Files = new Map();
const MILLISECONDS_BETWEEN_PROGRESS = 200;
/** A request that is no longer wanted may take this long to finish, which spares the open game. */
const MILLISECONDS_OF_GRACE = 1000;
const MOST_IDLE_THREADS = 2;

/** Reports the progress of `work`, and rejects as soon as the signal says so. */
async function follow<T>(
  { signal, onProgress }: RunOptions,
  work: (onCount: (count: Count) => void) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const began = performance.now();
  let fraction: number | undefined;
  const timer = setInterval(
    () => onProgress?.({ elapsed: performance.now() - began, fraction }),
    MILLISECONDS_BETWEEN_PROGRESS,
  );
  let abort = () => {};
  try {
    return await new Promise<T>((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      // Once all that was counted is done, there is no telling how much is left.
      work(({ done, total }) => (fraction = done < total ? done / total : undefined)).then(
        resolve,
        reject,
      );
    });
  } finally {
    clearInterval(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Ends the thread if the job is still running `grace` milliseconds after the signal. */
async function workUnlessStopped(
  thread: Thread,
  job: Job,
  onCount: (count: Count) => void,
  { signal, grace }: { signal?: AbortSignal; grace: number },
): Promise<unknown> {
  signal?.throwIfAborted();
  let timer: number | undefined;
  const stop = () => (timer = setTimeout(() => thread.end(signal?.reason), grace));
  signal?.addEventListener('abort', stop);
  try {
    return await thread.work(job, onCount);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}

const idle: Thread[] = [];

/** In a worker of its own, which the signal ends at once. */
function workApart(job: Job, options: RunOptions): Promise<unknown> {
  return follow(options, async (onCount) => {
    const thread = idle.pop() ?? new Thread();
    const stopping = { signal: options.signal, grace: 0 };
    const result = await workUnlessStopped(thread, job, onCount, stopping);
    if (idle.length < MOST_IDLE_THREADS) idle.push(thread);
    else thread.end();
    return result;
  });
}

/** A command of the command line, in a fresh instance in a worker that can be stopped. */
export function run(words: string[], files = NO_FILES, options: RunOptions = {}): Promise<Ran> {
  return workApart({ kind: 'run', words, files }, options) as Promise<Ran>;
}

let lasting: Thread | undefined;
let lastRequest: Promise<unknown> = Promise.resolve();
let replacements = 0;

function lastingThread(): Thread {
  if (!lasting || lasting.ended) lasting = new Thread(() => replacements++);
  return lasting;
}

/** Goes up each time that the instance behind `ask` is lost, and its open game with it. */
export function generation(): number {
  return replacements;
}

/** Starts the instance behind `ask`, so that the first request need not wait for it. */
export function prepare(): void {
  lastingThread();
}

/**
 * A request of src/request, to a long-lived instance in a worker of its own. Requests are answered
 * in the order asked, each by one JSON value. Each sees the files given with it, and no others.
 */
export function ask<T>(words: string[], files = NO_FILES, options: RunOptions = {}): Promise<T> {
  if (options.apart) return workApart({ kind: 'ask', words, files }, options) as Promise<T>;
  return follow(options, (onCount) => {
    const stopping = { signal: options.signal, grace: MILLISECONDS_OF_GRACE };
    const answer = lastRequest.then(() =>
      workUnlessStopped(lastingThread(), { kind: 'ask', words, files }, onCount, stopping),
    );
    lastRequest = answer.catch(() => undefined);
    return answer as Promise<T>;
  });
}
