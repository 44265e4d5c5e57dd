// All the files that were brought: each report checked, and whatever else is needed asked for.
import { useCallback, useState } from 'preact/hooks';
import type { Files } from '../engine/engine';
import { BroughtNotice } from '../games/brought-notice';
import { sortOut, type Brought, type Intake, type Refused } from '../games/intake';
import { NotesCard } from '../games/notes-card';
import { Button, FileButton, JobView, Notice, useJob } from '../ui';
import { ProseSwitch, useProse } from './prose-switch';
import { ReportView } from './report-view';

const REPORTS_AT_A_TIME = 10;

interface Props {
  files: Files;
  /** Those that could not even be opened. */
  refused?: Refused[];
  onAdd?: (picked: File[]) => void;
}

function Notes({
  notes,
  intake,
  ...view
}: {
  notes: Intake['notes'][number];
  intake: Intake;
  prose: boolean;
  isAlone: boolean;
}) {
  const [made, setMade] = useState<Brought>();
  const onMade = useCallback((_name: string, report?: Brought) => setMade(report), []);
  return (
    <>
      <h2 class="unseen">Notes</h2>
      <NotesCard notes={notes} brought={intake.files} onMade={onMade} />
      {made && <ReportView {...view} report={made} />}
    </>
  );
}

function Sorted({ intake, onAdd = () => {} }: { intake: Intake } & Pick<Props, 'onAdd'>) {
  const [prose] = useProse();
  const [wanted, setWanted] = useState(REPORTS_AT_A_TIME);
  const { reports, notes, houseRules } = intake;
  const view = { prose, isAlone: reports.length + notes.length === 1 };
  return (
    <>
      {houseRules.map(({ source, title }) => (
        <Notice
          key={source}
          title={title}
          actions={
            <FileButton icon="upload" multiple onFiles={onAdd}>
              Add a report
            </FileButton>
          }
        >
          These are house rules, and no report here names them.
        </Notice>
      ))}
      {reports.length + notes.length > 1 && <ProseSwitch />}
      {reports
        .slice(0, wanted)
        .map((report) =>
          report.missing === undefined ? (
            <ReportView key={report.source} {...view} report={report} />
          ) : (
            <BroughtNotice key={report.source} brought={report} onAdd={onAdd} />
          ),
        )}
      {wanted < reports.length && (
        <div class="cluster">
          <Button onClick={() => setWanted(wanted + REPORTS_AT_A_TIME)}>Check more of them</Button>
          <span class="faint small">
            {wanted} of {reports.length} reports checked
          </span>
        </div>
      )}
      {notes.map((own) => (
        <Notes key={own.name} {...view} notes={own} intake={intake} />
      ))}
    </>
  );
}

export function FilesView({ files, refused = [], onAdd }: Props) {
  const job = useJob((options) => sortOut(files, options), [files]);
  return (
    <>
      {[...refused, ...(job.value?.refused ?? [])].map(({ name, message }) => (
        <Notice key={name} tone="grave" title={name}>
          {message}
        </Notice>
      ))}
      <JobView job={job} label="Reading the files">
        {(intake) => <Sorted intake={intake} onAdd={onAdd} />}
      </JobView>
    </>
  );
}
