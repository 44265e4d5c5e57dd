// One report, checked: the summary, and then its findings a screenful at a time.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { href, navigate } from '../app/router';
import type { RunOptions } from '../engine/engine';
import { request } from '../game/request';
import type { Brought } from '../games/intake';
import { keepGame } from '../games/keep';
import { Button, Card, counted, Disclosure, JobView, toast, useJob, useTask, Verdict } from '../ui';
import { ListedItem } from './listed';
import { ProseSwitch } from './prose-switch';
import type { Checked, Listed, ListName } from './replies';

const AT_A_TIME = 20;
/** In bytes. A longer report is checked apart, so that nothing waits for it. */
const LONGEST_QUICK = 200_000;

interface Subject {
  report: Brought;
  /** It is taken from someone else's prose. */
  prose: boolean;
}

const check = ({ report, prose }: Subject, from: number, options: RunOptions) =>
  request<Checked>(
    ['check', `file=${report.name}`, `prose=${prose ? 'yes' : 'no'}`, `from=${from}`],
    report.files,
    { ...options, apart: report.bytes.length > LONGEST_QUICK },
  );

function Findings({
  subject,
  checked,
  name,
}: {
  subject: Subject;
  checked: Checked;
  name: ListName;
}) {
  const { items, count } = checked[name];
  const [later, setLater] = useState<Listed[]>([]);
  const [wanted, setWanted] = useState(AT_A_TIME);
  const fetching = useTask<Checked>();
  const list = useRef<HTMLOListElement>(null);
  const had = [...items, ...later];
  const shown = had.slice(0, wanted);
  const showMore = async () => {
    if (wanted >= had.length) {
      const next = await fetching.start((options) => check(subject, had.length, options));
      if (!next) return;
      setLater([...later, ...next[name].items]);
    }
    setWanted(wanted + AT_A_TIME);
  };
  // Reading goes on from the first of the new ones.
  useEffect(() => {
    const first = wanted > AT_A_TIME ? list.current?.children[wanted - AT_A_TIME] : undefined;
    if (!(first instanceof HTMLElement)) return;
    first.tabIndex = -1;
    first.focus();
  }, [wanted]);
  return (
    <>
      <ol class="check-list" ref={list}>
        {shown.map((listed, at) => (
          <ListedItem
            key={at}
            listed={listed}
            report={subject.report.name}
            unfolded={name === 'unread'}
          />
        ))}
      </ol>
      <JobView job={{ ...fetching, again: () => void showMore() }} label="Finding the next ones" />
      {shown.length < count && (
        <div class="cluster">
          <Button disabled={fetching.busy} onClick={() => void showMore()}>
            Show more
          </Button>
          <span class="faint small">
            {shown.length.toLocaleString('en')} of {count.toLocaleString('en')} shown
          </span>
        </div>
      )}
    </>
  );
}

/** What is inside is made only once it is unfolded. */
function Fold({
  summary,
  open = false,
  children,
}: {
  summary: string;
  open?: boolean;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(open);
  return (
    <Disclosure summary={summary} open={isOpen} onToggle={setOpen}>
      {isOpen && children}
    </Disclosure>
  );
}

function Lists({
  subject,
  checked,
  isAlone,
}: {
  subject: Subject;
  checked: Checked;
  isAlone: boolean;
}) {
  const lists: [ListName, string, boolean][] = [
    ['unread', 'What could not be read', isAlone],
    ['mistakes', 'Mistakes', isAlone],
    [
      'doubts',
      'Orders not confirmed',
      isAlone && checked.unread.count + checked.mistakes.count === 0,
    ],
    ['remarks', 'Remarks', false],
  ];
  return (
    <div>
      {lists.map(
        ([name, title, open]) =>
          checked[name].count > 0 && (
            <Fold
              key={name}
              summary={`${title} (${checked[name].count.toLocaleString('en')})`}
              open={open}
            >
              <Findings subject={subject} checked={checked} name={name} />
            </Fold>
          ),
      )}
      {checked.untested.length > 0 && (
        <Fold summary={`Rules not tested (${checked.untested.length})`}>
          <p class="faint small">
            The report does not say enough to test these. They are not held against anyone.
          </p>
          <ul class="check-lines">
            {checked.untested.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </Fold>
      )}
    </div>
  );
}

function Tally({ verdicts }: Pick<Checked, 'verdicts'>) {
  const parts = [
    ['good', verdicts.confirmed],
    ['plain', verdicts.possible + verdicts.unchecked],
    ['slight', verdicts.slip],
    ['grave', verdicts.illegal + verdicts.wrong],
  ] as const;
  const orders = parts.reduce((sum, [, count]) => sum + count, 0);
  if (orders === 0) return null;
  return (
    <div class="stack tight">
      <div class="check-tally" aria-hidden="true">
        {parts.map(
          ([tone, count]) =>
            count > 0 && <i key={tone} data-tone={tone} style={{ flexGrow: count }} />,
        )}
      </div>
      <p class="small faint">
        {verdicts.confirmed.toLocaleString('en')} of {counted(orders, 'order')} confirmed
      </p>
    </div>
  );
}

/** A copy of prose says so itself, or its debrief would blame what the check did not. */
async function keep({ report, prose }: Subject, options: RunOptions) {
  if (!prose) return keepGame(report);
  const copy = await request<{ report: string }>(
    ['as-prose', `file=${report.name}`],
    report.files,
    options,
  );
  const bytes = new TextEncoder().encode(copy.report);
  return keepGame({ ...report, bytes, files: new Map([...report.files, [report.name, bytes]]) });
}

function Actions({ subject }: { subject: Subject }) {
  const task = useTask<Awaited<ReturnType<typeof keep>>>();
  const keepThen = async (debrief: boolean) => {
    const kept = await task.start((options) => keep(subject, options));
    if (!kept) return;
    if (debrief) navigate(href(['game', kept.game.id, 'debrief']));
    if (kept.isNew || !debrief)
      toast(kept.isNew ? 'It is now among your games.' : 'You had this game already.');
  };
  return (
    <>
      <div class="cluster">
        <Button icon="chart" disabled={task.busy} onClick={() => void keepThen(true)}>
          Read its debrief
        </Button>
        <Button icon="list" disabled={task.busy} onClick={() => void keepThen(false)}>
          Keep among my games
        </Button>
      </div>
      <JobView job={task} label="Keeping it" />
    </>
  );
}

export function ReportView({ isAlone, ...subject }: Subject & { isAlone: boolean }) {
  const { report, prose } = subject;
  // An answer comes with its subject, so that the last one's lists are never added to by the next.
  const job = useJob(
    async (options) => ({ ...subject, checked: await check(subject, 0, options) }),
    [report, prose],
  );
  return (
    <section class="stack check-report" aria-label={report.title}>
      {job.value === undefined && <h2>{report.title}</h2>}
      <JobView job={job} label={`Checking ${report.title}`}>
        {({ checked, ...asked }) => (
          <>
            <Card title={report.title}>
              {checked.byline && <p class="small faint">{checked.byline}</p>}
              <div role="status" class="check-summary">
                <Verdict tone={checked.tone} large>
                  <b>{checked.headline}</b>
                  {checked.rest}
                </Verdict>
              </div>
              <Tally verdicts={checked.verdicts} />
              {isAlone && Object.values(checked.verdicts).some(Boolean) && <ProseSwitch />}
              {checked.whole && <Actions subject={asked} />}
            </Card>
            <Lists key={asked.prose} subject={asked} checked={checked} isAlone={isAlone} />
          </>
        )}
      </JobView>
    </section>
  );
}
