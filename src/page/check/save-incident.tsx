// An incident as a report of its own, in a file or among the games.
import type { Files } from '../engine/engine';
import { request } from '../game/request';
import { saveFiles } from '../games/export';
import { sortOut, type Brought } from '../games/intake';
import { keepGame } from '../games/keep';
import { fileStem } from '../store';
import { Button, Dialog, JobView, Notice, TextField, toast, useTask } from '../ui';
import type { Incident } from './incident';
import { SUPPOSED } from './incident-verdict';
import type { IncidentVerdict, Supposing } from './replies';

interface Props {
  words: string[];
  supposing?: Supposing;
  files: Files;
  incident: Incident;
  onChange: (changes: Incident) => void;
  onClose: () => void;
}

export function SaveIncident({ words, supposing, files, incident, onChange, onClose }: Props) {
  const task = useTask<undefined>();
  const save = (use: (report: Brought) => Promise<void> | void) =>
    void task.start(async (options) => {
      const { report } = await request<IncidentVerdict>(words, files, options);
      const stem = fileStem(incident.title ?? '', 'incident');
      const name = files.has(`${stem}.xml`) ? `${stem}-report.xml` : `${stem}.xml`;
      // This gathers just the house rules that it names.
      const { reports } = await sortOut(
        new Map([...files, [name, new TextEncoder().encode(report)]]),
        options,
      );
      for (const made of reports) await use(made);
      onClose();
      return undefined;
    });
  const keep = async (report: Brought) => {
    await keepGame(report);
    toast('It is among your games.');
  };
  return (
    <Dialog
      title="Save as a report"
      onClose={onClose}
      actions={
        <>
          <Button onClick={() => save(keep)}>Keep among my games</Button>
          <Button
            kind="primary"
            icon="download"
            onClick={() => save((report) => saveFiles(report.name, report.files))}
          >
            Save as a file
          </Button>
        </>
      }
    >
      {supposing && (
        <Notice tone="slight">
          A report cannot leave it open, so this one will say that{' '}
          {SUPPOSED[supposing].toLowerCase()}.
        </Notice>
      )}
      <TextField
        label="Title"
        value={incident.title ?? ''}
        onChange={(title) => onChange({ title })}
      />
      <TextField
        label="Where it was told"
        hint="Such as the address of the blog post"
        value={incident.source ?? ''}
        onChange={(source) => onChange({ source })}
      />
      <JobView job={task} label="Writing the report" />
    </Dialog>
  );
}
