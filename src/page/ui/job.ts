// Work for the engine that can be watched and stopped.
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import type { Progress, RunOptions } from '../engine/engine';

export type Work<T> = (options: RunOptions) => Promise<T>;

interface JobState<T> {
  busy: boolean;
  /** The last answer, which stays while the next is worked out. */
  value?: T;
  error?: Error;
  stopped?: boolean;
  progress?: Progress;
}

export interface Job<T> extends JobState<T> {
  stop: () => void;
  again: () => void;
}

export interface Task<T> extends Job<T> {
  /** Stops any work in hand first. Gives undefined if this fails or is stopped. */
  start: (work: Work<T>) => Promise<T | undefined>;
  reset: () => void;
}

/** Work that a tap starts. Leaving the screen stops it. */
export function useTask<T>(): Task<T> {
  const [state, setState] = useState<JobState<T>>({ busy: false });
  const latest = useRef<{ work: Work<T>; control: AbortController }>();

  const start = useCallback(async (work: Work<T>) => {
    latest.current?.control.abort();
    const control = new AbortController();
    const { signal } = control;
    latest.current = { work, control };
    setState(({ value }) => ({ busy: true, value }));
    const onProgress = (progress: Progress) => {
      if (!signal.aborted) setState((old) => ({ ...old, progress }));
    };
    try {
      const value = await work({ signal, onProgress });
      if (signal.aborted) return undefined;
      setState({ busy: false, value });
      return value;
    } catch (error) {
      if (!signal.aborted)
        setState({ busy: false, error: error instanceof Error ? error : new Error(String(error)) });
      return undefined;
    }
  }, []);
  const end = useCallback((stopped: boolean) => {
    latest.current?.control.abort();
    setState({ busy: false, stopped });
  }, []);
  const stop = useCallback(() => end(true), [end]);
  const reset = useCallback(() => end(false), [end]);
  const again = useCallback(() => void (latest.current && start(latest.current.work)), [start]);
  useEffect(() => () => latest.current?.control.abort(), []);
  return { ...state, start, stop, reset, again };
}

/** Work that starts by itself, and afresh whenever `inputs` change. Undefined is nothing to do yet. */
export function useJob<T>(work: Work<T> | undefined, inputs: readonly unknown[]): Job<T> {
  const { start, reset, ...job } = useTask<T>();
  const begun = useRef<readonly unknown[]>();
  const wanted = [work === undefined, ...inputs];
  const isBegun =
    begun.current?.length === wanted.length &&
    wanted.every((input, at) => Object.is(input, begun.current?.[at]));
  useEffect(() => {
    if (isBegun) return;
    begun.current = wanted;
    if (work) void start(work);
    else reset();
  });
  // The last answer is never passed off as that for the new inputs.
  if (isBegun) return job;
  return { busy: work !== undefined, value: work && job.value, stop: job.stop, again: job.again };
}
