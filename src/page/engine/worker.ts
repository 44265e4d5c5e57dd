// The script of a worker. Its other end is thread.ts.
import { Instances } from './instance';
import { EngineFault } from './types';
import type { Count, Job, Programs, Reply } from './types';

const MILLISECONDS_BETWEEN_COUNTS = 100;

const reply = (message: Reply) => self.postMessage(message);
let instances: Instances | undefined;
let countDue = 0;

function tellCount(count: Count) {
  if (performance.now() < countDue && count.done < count.total) return;
  countDue = performance.now() + MILLISECONDS_BETWEEN_COUNTS;
  reply({ count });
}

self.onmessage = ({ data }: MessageEvent<Programs | Job>) => {
  try {
    if (!('kind' in data)) instances = new Instances(data, tellCount);
    else if (data.kind === 'run') reply({ result: instances?.run(data.words, data.files) });
    else reply({ result: JSON.parse(instances?.ask(data.words, data.files) ?? '') });
  } catch (thrown) {
    const { kind, detail } =
      thrown instanceof EngineFault
        ? thrown
        : new EngineFault(instances ? 'crash' : 'start', String(thrown));
    reply({ fault: { kind, detail } });
  }
};
