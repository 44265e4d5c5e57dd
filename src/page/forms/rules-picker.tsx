// Choosing rules: built in, the player's own, or a file, which joins his own.
import { takeIn } from '../games/intake';
import { keepHouseRules } from '../games/keep';
import { useLibrary } from '../store';
import { Busy, Choice, FileButton, Notice, Select, useJob, useTask, type Option } from '../ui';
import { listRuleSets } from './use-rule-set';

interface RulesPickerProps {
  /** A `RulesChoice`'s name. */
  value: string | undefined;
  onChange: (name: string) => void;
  /** Cards show each one's author; a list takes one line. */
  look?: 'cards' | 'list';
  label?: string;
}

/** Gives the name under which they are kept. Other files may be what they extend. */
async function keepRules(picked: File[]): Promise<string> {
  const { houseRules, refused } = await takeIn(picked);
  const [rules] = houseRules;
  if (!rules) throw new Error(refused[0]?.message ?? 'There are no house rules in it.');
  if (rules.missing !== undefined)
    throw new Error(`It needs the file ${rules.missing} as well. Choose them both together.`);
  if (rules.problem) {
    const { line, message } = rules.problem;
    throw new Error(line === undefined ? message : `Line ${line}: ${message}`);
  }
  return (await keepHouseRules(rules)).name;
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
      {builtIn.busy && <Busy label="Reading the rule sets" />}
      {builtIn.error && <Notice tone="grave">{builtIn.error.message}</Notice>}
      {opening.error && (
        <Notice tone="grave" title="That file could not be used as rules">
          {opening.error.message}
        </Notice>
      )}
    </div>
  );
}
