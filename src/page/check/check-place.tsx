// The Check place: #/check to bring a report, #/check/files and #/check/sample/NAME for what is found
// in it, and #/check/incident for the form.
import { useState } from 'preact/hooks';
import { href, navigate, useRoute } from '../app/router';
import { featured, loadSample, sampleName } from '../app/samples';
import type { Files } from '../engine/engine';
import { bareName, droppedFiles, type Refused } from '../games/intake';
import { unpack } from '../games/unpack';
import { useDraft, useDraftFiles } from '../store';
import {
  Button,
  Disclosure,
  Empty,
  FileButton,
  FileDrop,
  JobView,
  List,
  Row,
  Screen,
  Tabs,
  TextField,
  useJob,
} from '../ui';
import './check.css';
import { FilesView } from './files-view';
import { IncidentView } from './incident-view';

const START = href(['check']);
const FILES = href(['check', 'files']);
const BACK = { href: START, label: 'Check' };
const TABS = [
  { value: 'report', label: 'A whole report', href: START },
  { value: 'incident', label: 'One incident', href: href(['check', 'incident']) },
];
const MOST_NAMED = 3;

/** The files last brought, which are kept across a reload. */
function useBrought() {
  const [files, setFiles] = useDraftFiles('check/files');
  const [refused, setRefused] = useDraft<Refused[]>('check/refused', []);
  const bring = async (picked: File[], earlier: Files = new Map()) => {
    const opened = await unpack(picked);
    setFiles(new Map([...earlier, ...opened.files]));
    setRefused(opened.refused);
    if (earlier.size === 0) navigate(FILES);
  };
  return { files, refused, bring };
}

function Start() {
  const { files, bring } = useBrought();
  const [pasted, setPasted] = useDraft('check/pasted', '');
  const [isPasting, setPasting] = useState(pasted !== '');
  const names = [...(files?.keys() ?? [])].map(bareName);
  return (
    <div class="columns check-start">
      <div class="stack">
        <FileDrop readDrop={droppedFiles} onFiles={(picked) => void bring(picked)}>
          <b>Drop a battle report here</b>
          <p class="small faint">
            Or several, or notes, or a saved blog page. Bring any house rules with it.
          </p>
        </FileDrop>
        <Disclosure summary="Or paste it" open={isPasting} onToggle={setPasting}>
          <TextField
            label="The text of a report or notes"
            rows={6}
            value={pasted}
            onChange={setPasted}
          />
          <div>
            <Button
              kind="primary"
              disabled={pasted.trim() === ''}
              onClick={() => void bring([new File([pasted.trimStart()], 'Pasted text')])}
            >
              Check it
            </Button>
          </div>
        </Disclosure>
      </div>
      <div class="stack">
        {names.length > 0 && (
          <List label="Last checked">
            <Row
              icon="file"
              href={FILES}
              title="What you checked last"
              detail={
                names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? '…' : '')
              }
            />
          </List>
        )}
        <div class="stack tight">
          <h2>Try a sample</h2>
          <List>
            {featured.checks.map(({ file, title, words }) => (
              <Row
                key={file}
                icon="scales"
                title={title}
                detail={words}
                href={href(['check', 'sample', sampleName(file)])}
              />
            ))}
          </List>
        </div>
      </div>
    </div>
  );
}

function Nothing({ title }: { title: string }) {
  return (
    <Empty icon="scales" title={title}>
      <Button href={START}>Choose a report</Button>
    </Empty>
  );
}

function BroughtFiles() {
  const { files, refused, bring } = useBrought();
  return (
    <Screen
      title="Findings"
      back={BACK}
      width="narrow"
      actions={
        <FileButton kind="quiet" icon="upload" multiple onFiles={(picked) => void bring(picked)}>
          Check another
        </FileButton>
      }
    >
      {files &&
        (files.size + refused.length === 0 ? (
          <Nothing title="There is nothing to check yet" />
        ) : (
          <FilesView
            files={files}
            refused={refused}
            onAdd={(picked) => void bring(picked, files)}
          />
        ))}
    </Screen>
  );
}

function Sample({ name }: { name?: string }) {
  const file = featured.checks.find((sample) => sampleName(sample.file) === name)?.file;
  const job = useJob(
    file === undefined ? undefined : async () => new Map([[file, await loadSample(file)]]),
    [file],
  );
  return (
    <Screen title="Findings" back={BACK} width="narrow">
      {file === undefined && <Nothing title="There is no such sample" />}
      <JobView job={job} label="Opening the sample">
        {(files) => <FilesView files={files} />}
      </JobView>
    </Screen>
  );
}

export function CheckPlace() {
  const [, way, name] = useRoute().path;
  if (way === 'files') return <BroughtFiles />;
  if (way === 'sample') return <Sample name={name} />;
  return (
    <Screen title="Check" lead="Was it played by the rules?">
      <Tabs label="What to check" tabs={TABS} value={way === 'incident' ? 'incident' : 'report'} />
      {way === 'incident' ? <IncidentView /> : <Start />}
    </Screen>
  );
}
