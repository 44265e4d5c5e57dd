// Every entry, turn by turn, each with a way to mend it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Listed } from '../game';
import { Button, Disclosure, IconButton, JobView, Verdict, useJob } from '../ui';
import { useTableContext } from './context';
import { ToldEntry } from './told';

interface Part {
  title: string;
  entries: Listed[];
}

function partsOf(entries: readonly Listed[]): Part[] {
  const parts: Part[] = [];
  for (const listed of entries) {
    const title = listed.setup ? 'Setting up' : listed.turn > 0 ? `Turn ${listed.turn}` : 'Play';
    if (parts.at(-1)?.title !== title) parts.push({ title, entries: [] });
    parts.at(-1)?.entries.push(listed);
  }
  return parts;
}

function LogPart({
  part,
  isLast,
  onMend,
}: {
  part: Part;
  isLast: boolean;
  onMend?: (listed: Listed) => void;
}) {
  const [isOpen, setOpen] = useState(isLast);
  const orders = part.entries.filter(({ kind }) => kind === 'order').length;
  const faults = part.entries.filter(({ findings }) =>
    findings.some(({ severity }) => severity === 'error'),
  ).length;
  const summary = (
    <>
      {part.title}{' '}
      {orders > 0 && (
        <small class="faint">
          {orders} {orders === 1 ? 'order' : 'orders'}
        </small>
      )}{' '}
      {faults > 0 && <Verdict tone="grave">{faults} at fault</Verdict>}
    </>
  );
  return (
    <Disclosure summary={summary} open={isOpen} onToggle={setOpen}>
      {isOpen &&
        part.entries.map((listed) => (
          <ToldEntry
            key={listed.number}
            told={listed}
            everyVerdict
            action={
              <IconButton
                icon="edit"
                label={`Mend: ${listed.text || 'the photo'}`}
                disabled={!onMend}
                onClick={() => onMend?.(listed)}
              />
            }
          />
        ))}
    </Disclosure>
  );
}

export function Log({ isLocked }: { isLocked: boolean }) {
  const { client, game, open } = useTableContext();
  const { revision } = game;
  const job = useJob(client.entries, [revision]);
  const scroller = useRef<HTMLDivElement>(null);
  const count = job.value?.length ?? 0;
  const most = useRef(0);
  useLayoutEffect(() => {
    if (count > most.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
    most.current = count;
  }, [count]);
  // An entry's number holds only for the game as it was listed.
  const mend = (listed: Listed) => !job.busy && open({ name: 'mend', listed, revision });
  return (
    <section class="table-panel table-log" aria-label="The log">
      <div ref={scroller} class="table-panel-body">
        <JobView job={job} label="Reading the log">
          {(entries) =>
            partsOf(entries).map((part, at, parts) => (
              <LogPart
                key={`${at} ${part.title}`}
                part={part}
                isLast={at === parts.length - 1}
                onMend={isLocked ? undefined : mend}
              />
            ))
          }
        </JobView>
      </div>
      <div class="table-panel-foot">
        {isLocked ? (
          <p class="faint small">Finish the order in hand before you mend anything.</p>
        ) : (
          <Button icon="camera" onClick={() => open({ name: 'note' })}>
            Add a note or photo
          </Button>
        )}
      </div>
    </section>
  );
}
