// A worker that does one job at a time, until it is stopped or breaks down.
import { unpack } from '../app/packed';
import { EngineFault } from './types';
import type { Count, Job, Programs, Reply } from './types';

interface Listener {
  resolve: (result: unknown) => void;
  reject: (reason: unknown) => void;
  onCount: (count: Count) => void;
}

let parts: Promise<{ script: string; programs: Programs }> | undefined;

async function unpackParts() {
  const [worker, umpire, gnuplot] = await Promise.all([
    unpack('worker.js'),
    unpack('umpire.wasm'),
    unpack('gnuplot.wasm'),
  ]);
  const script = URL.createObjectURL(new Blob([worker as BlobPart], { type: 'text/javascript' }));
  return { script, programs: { umpire, gnuplot } };
}

export class Thread {
  private readonly started: Promise<void>;
  private worker?: Worker;
  private listener?: Listener;
  private ending?: { reason: unknown };

  constructor(private readonly onEnd: () => void = () => undefined) {
    this.started = this.start().catch((thrown: unknown) => {
      this.end(new EngineFault('start', String(thrown)));
    });
  }

  get ended(): boolean {
    return this.ending !== undefined;
  }

  async work(job: Job, onCount: Listener['onCount']): Promise<unknown> {
    await this.started;
    if (this.ending) throw this.ending.reason;
    return new Promise((resolve, reject) => {
      this.listener = { resolve, reject, onCount };
      this.worker?.postMessage(job);
    });
  }

  /** Any job in hand fails for this reason. */
  end(reason?: unknown): void {
    if (this.ending) return;
    this.ending = { reason };
    this.worker?.terminate();
    this.onEnd();
    this.listener?.reject(reason);
  }

  private async start(): Promise<void> {
    const { script, programs } = await (parts ??= unpackParts());
    if (this.ending) return;
    this.worker = new Worker(script);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(new EngineFault('start', event.message));
    };
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ('count' in data) this.listener?.onCount(data.count);
      else if ('result' in data) this.listener?.resolve(data.result);
      else this.end(new EngineFault(data.fault.kind, data.fault.detail));
    };
    this.worker.postMessage(programs);
  }
}
