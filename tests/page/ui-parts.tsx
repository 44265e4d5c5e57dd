// A page of the design system's parts, for ui.test.mjs.
import { render } from 'preact';
import { useState } from 'preact/hooks';
import { useQuery } from '../../src/page/app/router';
import { useScrollKeeping } from '../../src/page/app/scroll';
import * as ui from '../../src/page/ui';

/** The test ends each piece of work by its name. */
const pending: Record<
  string,
  { resolve: (value: string) => void; reject: (error: Error) => void; signal?: AbortSignal }
> = {};
Object.assign(window, { pending });

const FRAMED = `<!doctype html><title>Framed</title><a href="#end">To the end</a>
<p style="margin-top: 300vh" id="end">The end</p>`;

function Parts() {
  const [count, setCount] = useState(5);
  const [isOpen, setOpen] = useState(false);
  const [topic, setTopic] = useQuery('topic');
  const job = ui.useJob<string>(
    topic
      ? ({ signal }) =>
          new Promise((resolve, reject) => (pending[topic] = { resolve, reject, signal }))
      : undefined,
    [topic],
  );
  useScrollKeeping('parts');
  const clear = () => {
    setCount(3);
    ui.toast('Cleared', { undo: () => setCount(count) });
  };
  return (
    <main>
      <ui.Screen title="Parts">
        <ui.Stepper label="Count" min={3} max={20} value={count} onChange={setCount} />
        <output>{count}</output>
        <ui.TextField label="Topic" value={topic} onChange={setTopic} />
        <ui.JobView job={job} label="Working">
          {(answer) => <p>{answer}</p>}
        </ui.JobView>
        <ui.Button onClick={() => setOpen(true)}>Open</ui.Button>
        <ui.Dialog title="Sheet" open={isOpen} onClose={() => setOpen(false)}>
          <ui.Button onClick={clear}>Clear</ui.Button>
        </ui.Dialog>
        {(['plain', 'good', 'slight', 'grave'] as const).map((tone) => (
          <ui.Notice key={tone} tone={tone} title={tone}>
            <ui.Verdict tone={tone}>{tone}</ui.Verdict> <span class="faint">Faint</span>{' '}
            <a href="#/">Link</a>
          </ui.Notice>
        ))}
        <ui.PageFrame title="Framed" html={FRAMED} />
      </ui.Screen>
      <ui.Toasts />
    </main>
  );
}

render(<Parts />, document.body);
