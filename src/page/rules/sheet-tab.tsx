import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { run, type RunOptions } from '../engine/engine';
import { optionWords } from '../forms/use-rule-set';
import { fileStem } from '../store';
import { Button, IconButton, JobView, PageFrame, saveFile, useJob, type PageHandle } from '../ui';
import { newGameHref, type OpenRules } from './open-rules';

async function makeSheet({ name, options, files }: OpenRules, how: RunOptions): Promise<string> {
  const words = ['rules', '--format', 'html', ...optionWords(options), '--', name];
  const { status, out } = await run(words, files, how);
  if (status !== 0) throw new Error('The play sheet could not be made from these rules.');
  return out;
}

export function SheetTab({ rules, options }: { rules: OpenRules; options: ComponentChildren }) {
  const frame = useRef<PageHandle>(null);
  const sheet = useJob(
    (how) => makeSheet(rules, how),
    [rules.files, JSON.stringify(rules.options)],
  );
  const save = () =>
    saveFile(`${fileStem(rules.title, 'rules')}-sheet.html`, sheet.value ?? '', 'text/html');
  return (
    <>
      <div class="rules-tools">
        {options}
        <span class="rules-gap" />
        <IconButton
          icon="print"
          label="Print the sheet"
          disabled={!sheet.value}
          onClick={() => frame.current?.print()}
        />
        <IconButton icon="download" label="Save the sheet" disabled={!sheet.value} onClick={save} />
        <Button icon="dice" href={newGameHref(rules.name, rules.options)}>
          Play
        </Button>
      </div>
      <JobView job={sheet} label="Making the play sheet">
        {(html) => <PageFrame html={html} title="Play sheet" handle={frame} class="rules-sheet" />}
      </JobView>
    </>
  );
}
