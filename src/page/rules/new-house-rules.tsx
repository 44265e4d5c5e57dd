// The ways to begin house rules: from a rule set, or from a file.
import { useState } from 'preact/hooks';
import { navigate } from '../app/router';
import type { RunOptions } from '../engine/engine';
import type { Values } from '../forms/rule-set';
import { optionWords, rulesFiles } from '../forms/use-rule-set';
import { request } from '../game';
import { takeIn } from '../games/intake';
import { keepHouseRules } from '../games/keep';
import { createHouseRules, useLibrary } from '../store';
import {
  Button,
  Dialog,
  Empty,
  FileButton,
  List,
  Notice,
  Row,
  Select,
  TextField,
  useTask,
  type Option,
} from '../ui';
import { encodeRules } from './house-text';
import { rulesHref, type OpenRules } from './open-rules';
import type { Snippets } from './requests';

interface NewProps {
  /** What they may be based on. */
  bases: readonly Option[];
  options?: Values;
  onClose: () => void;
}

export function NewHouseRulesDialog({ bases, options = {}, onClose }: NewProps) {
  const [title, setTitle] = useState('');
  const [base, setBase] = useState(bases[0]?.value ?? '');
  const making = useTask<void>();
  const make = (event: Event) => {
    event.preventDefault();
    void making.start(async () => {
      const words = ['snippets', `rules=${base}`, ...optionWords(options)];
      const { template } = await request<Snippets>(words, await rulesFiles(base));
      const { name } = await createHouseRules({
        title: title.trim() || 'My house rules',
        amends: bases.find(({ value }) => value === base)?.label,
        bytes: encodeRules(template),
      });
      navigate(rulesHref(name, 'edit'));
    });
  };
  return (
    <Dialog
      title="New house rules"
      onClose={onClose}
      actions={
        <Button kind="primary" type="submit" form="rules-new" disabled={making.busy}>
          Start writing
        </Button>
      }
    >
      <form id="rules-new" class="stack" onSubmit={make}>
        <TextField label="Name" placeholder="My house rules" value={title} onChange={setTitle} />
        {bases.length > 1 && (
          <Select label="Based on" options={bases} value={base} onChange={setBase} />
        )}
        {making.error && <Notice tone="grave">{making.error.message}</Notice>}
      </form>
    </Dialog>
  );
}

/** A file with mistakes is welcome, since the editor is where to mend them. */
async function openFiles(picked: File[], how: RunOptions): Promise<void> {
  const { houseRules, refused } = await takeIn(picked, undefined, how);
  const kept = [];
  for (const brought of houseRules) kept.push(await keepHouseRules(brought));
  if (!kept[0])
    throw new Error(
      refused[0]?.message ?? 'There are no house rules in that. A game is opened under Play.',
    );
  if (kept.length === 1) navigate(rulesHref(kept[0].name, 'edit'));
}

export function OpenFileButton() {
  const opening = useTask<void>();
  const open = (files: File[]) => void opening.start((how) => openFiles(files, how));
  return (
    <>
      <FileButton icon="upload" multiple onFiles={open}>
        Open a file
      </FileButton>
      {opening.error && <Notice tone="grave">{opening.error.message}</Notice>}
    </>
  );
}

/** What built-in rules have in place of an editor. */
export function StartHouseRules({ rules }: { rules: OpenRules }) {
  const [isNaming, setNaming] = useState(false);
  const own = (useLibrary() ?? []).filter(({ summary }) => summary.rules === rules.title);
  return (
    <>
      {own.length > 0 && (
        <List label="Your house rules">
          {own.map(({ name, summary }) => (
            <Row key={name} icon="edit" title={summary.title} href={rulesHref(name, 'edit')} />
          ))}
        </List>
      )}
      <Empty icon="edit" title="Play it your own way">
        <p>
          House rules start from these and say only what is different: another modifier, a number
          from your rule book, a natural 1 that always counts.
        </p>
        <div class="cluster">
          <Button kind="primary" icon="plus" onClick={() => setNaming(true)}>
            New house rules
          </Button>
          <OpenFileButton />
        </div>
      </Empty>
      {isNaming && (
        <NewHouseRulesDialog
          bases={[{ value: rules.name, label: rules.title }]}
          options={rules.options}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}
