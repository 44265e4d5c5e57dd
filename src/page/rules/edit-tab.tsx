// The editor of house rules, with its mistakes listed below.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { href, navigate } from '../app/router';
import type { Files, RunOptions } from '../engine/engine';
import { listRuleSets, rulesFiles } from '../forms/use-rule-set';
import { request } from '../game';
import { saveFiles } from '../games/export';
import { listLibrary, remove, restore, type HouseRules } from '../store';
import {
  Button,
  Card,
  Dialog,
  IconButton,
  JobView,
  List,
  Row,
  Tag,
  TextField,
  toast,
  useJob,
  Verdict,
} from '../ui';
import { CodeEditor } from './code-editor';
import { encodeRules, useHouseText } from './house-text';
import { askMistakes, type Checked, type Grammar, type Mistake } from './requests';
import { SnippetButtons } from './snippet-buttons';

const PAUSE_MS = 250;

interface Reading extends Checked {
  text: string;
  library: Files;
  /** The title of the rules that it extends, if they are known. */
  baseTitle?: string;
}

async function read(name: string, text: string, how: RunOptions): Promise<Reading> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS)); // for more typing, which stops this
  how.signal?.throwIfAborted();
  const files = new Map([...(await rulesFiles(name)), [name, encodeRules(text)]]);
  const checked = await askMistakes(name, files, how);
  const baseTitle =
    (await listRuleSets()).find(({ id }) => id === checked.extends)?.title ??
    (await listLibrary()).find((head) => head.name === checked.extends)?.summary.title;
  return { ...checked, text, library: files, baseTitle };
}

function Mistakes({
  mistakes,
  onChoose,
}: {
  mistakes: Mistake[];
  onChoose: (mistake: Mistake) => void;
}) {
  if (mistakes.length === 0) return null;
  return (
    <List label="Mistakes">
      {mistakes.map((mistake, at) => {
        const { message, notes, line, elsewhere } = mistake;
        const place = elsewhere ? `In ${elsewhere}.` : line && `Line ${line}.`;
        return (
          <Row
            key={at}
            icon={mistake.severity === 'error' ? 'warning' : 'info'}
            title={message}
            detail={[place, ...notes].filter(Boolean).join(' ')}
            onClick={line ? () => onChoose(mistake) : undefined}
          />
        );
      })}
    </List>
  );
}

function Standing({ reading: { loads, mistakes } }: { reading: Reading }) {
  const count = `${mistakes.length} ${loads ? 'warning' : 'mistake'}${mistakes.length === 1 ? '' : 's'}`;
  return mistakes.length === 0 ? (
    <Verdict tone="good">No mistakes</Verdict>
  ) : (
    <Verdict tone={loads ? 'slight' : 'grave'}>{count}</Verdict>
  );
}

function RenameDialog({ title, onDone }: { title: string; onDone: (title?: string) => void }) {
  const [typed, setTyped] = useState(title);
  const submit = (event: Event) => {
    event.preventDefault();
    onDone(typed.trim() || undefined);
  };
  return (
    <Dialog
      title="Rename"
      onClose={() => onDone()}
      actions={
        <Button kind="primary" type="submit" form="rules-rename">
          Rename
        </Button>
      }
    >
      <form id="rules-rename" onSubmit={submit}>
        <TextField label="Name" value={typed} onChange={setTyped} autofocus />
      </form>
    </Dialog>
  );
}

async function discard({ id, summary }: HouseRules): Promise<void> {
  if (!(await remove(id))) return toast('This browser would not delete them.');
  navigate(href(['rules']), { replace: true });
  toast(`Deleted “${summary.title}”.`, { undo: () => void restore(id) });
}

export function EditTab({ file }: { file: HouseRules }) {
  const { given, saver } = useHouseText(file);
  const [text, setText] = useState(given.text);
  const [isRenaming, setRenaming] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor>();
  useLayoutEffect(() => {
    if (!place.current) return;
    const made = new CodeEditor(place.current, (typed) => {
      setText(typed);
      saver.save({ text: typed });
    });
    editor.current = made;
    return () => made.close();
  }, [saver]);
  useLayoutEffect(() => {
    editor.current?.take(given.text);
    setText(given.text);
  }, [given]);

  const grammar = useJob((how) => request<Grammar>(['grammar'], undefined, how), []).value;
  useEffect(() => grammar && editor.current?.complete(grammar), [grammar]);

  const job = useJob((how) => read(file.name, text, how), [text]);
  const reading = job.value;
  const amends = file.summary.rules;
  // While a mistake hides what they extend, the last that was known still serves.
  const [base, setBase] = useState<Reading>();
  useEffect(() => {
    if (!reading || reading.text !== editor.current?.text) return;
    editor.current.mark(reading.mistakes);
    if (reading.loads || reading.extends !== undefined) setBase(reading);
    if (reading.baseTitle && reading.baseTitle !== amends)
      saver.save({ amends: reading.baseTitle });
  }, [reading, saver, amends]);

  const needed = reading?.loads
    ? [...reading.library].filter(([path]) => reading.files.includes(path))
    : file.rules;
  const rename = (title?: string) => {
    setRenaming(false);
    if (title) saver.save({ title });
  };
  return (
    <div class="rules-editing">
      <div class="stack tight">
        <div class="rules-tools">
          <span class="rules-gap" role="status">
            {job.busy ? <Tag>Checking…</Tag> : reading && <Standing reading={reading} />}
          </span>
          <IconButton icon="undo" label="Undo" onClick={() => editor.current?.undo()} />
          <IconButton icon="redo" label="Redo" onClick={() => editor.current?.redo()} />
        </div>
        <div class="rules-editor" ref={place} />
        {job.error && <JobView job={job} label="Reading the rules" />}
        {reading && (
          <Mistakes
            mistakes={reading.mistakes}
            onChoose={(mistake) => editor.current?.goTo(mistake)}
          />
        )}
      </div>
      <div class="stack">
        {base?.extends !== undefined && (
          <Card title="Add a house rule">
            <SnippetButtons
              base={base.extends}
              files={base.library}
              onChoose={(snippet) => editor.current?.insert(snippet)}
            />
          </Card>
        )}
        <Card title="These house rules">
          <p class="faint small">
            {file.summary.rules && `Based on ${file.summary.rules}. `}Every change is kept as you
            type. A game that has begun keeps the rules that it began with.
          </p>
          <div class="rules-snippets">
            <Button
              icon="dice"
              disabled={!reading?.loads}
              href={href(['new'], { rules: file.name })}
            >
              Play
            </Button>
            <Button
              icon="download"
              onClick={() =>
                saveFiles(file.name, new Map([...needed, [file.name, encodeRules(text)]]))
              }
            >
              Save a file
            </Button>
            <Button icon="edit" onClick={() => setRenaming(true)}>
              Rename
            </Button>
            <Button kind="danger" icon="trash" onClick={() => void discard(file)}>
              Delete
            </Button>
          </div>
        </Card>
      </div>
      {isRenaming && <RenameDialog title={file.summary.title} onDone={rename} />}
    </div>
  );
}
