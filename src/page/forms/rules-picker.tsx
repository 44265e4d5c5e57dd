// Choosing rules: built in, the player's own, or a file, which joins his own.
import { createHouseRules, libraryFiles, listLibrary, useLibrary } from '../store';
import { Choice, FileButton, Notice, Select, useJob, useTask, type Option } from '../ui';
import { listRuleSets, loadRuleSet } from './use-rule-set';

interface RulesPickerProps {
  /** A `RulesChoice`'s name. */
  value: string | undefined;
  onChange: (name: string) => void;
  /** Cards show each one's author; a list takes one line. */
  look?: 'cards' | 'list';
  label?: string;
}

const isSame = (a: Uint8Array, b: Uint8Array | undefined) =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

/** Gives the name under which the first of the files that loads is kept. The others may be what it extends. */
async function keepRules(picked: File[]): Promise<string> {
  const files = new Map(
    await Promise.all(
      picked.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
    ),
  );
  const library = await libraryFiles();
  const kept = await listLibrary();
  let failure: unknown;
  for (const [name, bytes] of files) {
    try {
      const { title } = await loadRuleSet({ name, options: {} }, new Map([...library, ...files]));
      const twin = kept.find((head) => isSame(bytes, library.get(head.name)));
      const rules = new Map([...files].filter(([other]) => other !== name));
      return (twin ?? (await createHouseRules({ bytes, title, name, rules }))).name;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

export function RulesPicker({
  value,
  onChange,
  look = 'cards',
  label = 'Rules',
}: RulesPickerProps) {
  const builtIn = useJob(listRuleSets, []);
  const library = useLibrary() ?? [];
  const opening = useTask<string>();
  const open = async (files: File[]) => {
    const name = await opening.start(() => keepRules(files));
    if (name !== undefined) onChange(name);
  };
  const choose = (name: string) => {
    opening.reset();
    onChange(name);
  };
  const options: Option[] = [
    ...library.map(({ name, summary }) => ({
      value: name,
      label: look === 'list' ? `${summary.title} (yours)` : summary.title,
      detail: 'Your house rules',
    })),
    ...(builtIn.value ?? []).map(({ id, title, author }) => ({
      value: id,
      label: title,
      detail: author,
    })),
  ];
  const isChosen = options.some((option) => option.value === value);
  return (
    <div class="stack tight">
      {look === 'cards' ? (
        <Choice
          label={label}
          hideLabel
          look="cards"
          options={options}
          value={value}
          onChange={choose}
        />
      ) : (
        <Select
          label={label}
          value={isChosen ? (value ?? '') : ''}
          onChange={choose}
          options={
            isChosen ? options : [{ value: '', label: 'Choose…', disabled: true }, ...options]
          }
        />
      )}
      <div>
        <FileButton kind="quiet" icon="upload" multiple onFiles={(files) => void open(files)}>
          House rules from a file
        </FileButton>
      </div>
      {builtIn.error && <Notice tone="grave">{builtIn.error.message}</Notice>}
      {opening.error && (
        <Notice tone="grave" title="That file could not be used as rules">
          {opening.error.message}
        </Notice>
      )}
    </div>
  );
}
