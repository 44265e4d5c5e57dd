// Fields for options, attributes and facts, each chosen by its type.
import type { ComponentChildren } from 'preact';
import { Choice, Disclosure, IconButton, Select, Stepper, TextField, type Option } from '../ui';
import { useWide } from '../ui/use-wide';
import './fields.css';
import { withValue, type Fact, type Field, type Values } from './rule-set';

/** What a field that is left alone stands for: the rules' default, or something that nobody said. */
export type Blank = 'default' | 'unsaid';

const MOST_CHIPS = 6;
/** Of all the chips on one line of a phone. */
const MOST_LETTERS = 22;
const BLANK = '';

interface FieldInputProps {
  field: Field | Fact;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
  blank?: Blank;
  /** Whom a field that names a unit or a side may name. Without it the name is typed. */
  names?: readonly Option[];
}

function blankLabel(field: Field, blank: Blank): string {
  if (blank === 'unsaid') return 'Not said';
  if (field.type === 'unit' || field.type === 'side') return 'None';
  return field.lacks === 'worked_out' ? 'As usual' : 'Not known';
}

/** "+1", if the value brings just that amount, to whichever roll. */
function amountOf(field: Field | Fact, value: string): string | undefined {
  const brings = 'brings' in field ? field.brings.filter((brought) => brought.when === value) : [];
  return brings.every((brought) => brought.amount === brings[0]?.amount)
    ? brings[0]?.amount
    : undefined;
}

function optionsOf({ field, names }: FieldInputProps): readonly Option[] | undefined {
  if (field.type === 'unit' || field.type === 'side') return names;
  return field.choices?.map(({ value, label }) => {
    const amount = amountOf(field, value);
    return { value, label: amount ? `${label} ${amount}` : label };
  });
}

export function FieldInput(props: FieldInputProps) {
  const { field, value, onChange, blank = 'default' } = props;
  const usual = blank === 'default' ? field.default : undefined;
  const shown = value ?? usual;
  const change = (next: string) => onChange(next === BLANK ? undefined : next);
  const shared = { label: field.label, hideLabel: true };
  const given = optionsOf(props);
  // Most of a form of what may have been said stays blank, so there a field gets just one line.
  const isWide = useWide(600);
  const isCramped = (options: readonly Option[]) =>
    blank === 'unsaid' &&
    !isWide &&
    options.map(({ label }) => label).join('').length > MOST_LETTERS;

  let control: ComponentChildren;
  if (field.type === 'number') {
    control = (
      <Stepper
        {...shared}
        min={field.from}
        max={field.to}
        value={shown === undefined ? undefined : Number(shown)}
        placeholder={blank === 'default' && field.lacks === 'worked_out' ? 'usual' : '?'}
        onChange={(number) => onChange(String(number))}
        onBlank={() => onChange(undefined)}
      />
    );
  } else if (given) {
    const options =
      usual === undefined ? [{ value: BLANK, label: blankLabel(field, blank) }, ...given] : given;
    control =
      given.length > MOST_CHIPS || !field.choices || isCramped(options) ? (
        <Select {...shared} options={options} value={shown ?? BLANK} onChange={change} />
      ) : (
        <Choice
          {...shared}
          options={options}
          value={shown ?? BLANK}
          onChange={change}
          look={field.type === 'yes_no' ? 'segments' : 'chips'}
        />
      );
  } else {
    control = <TextField {...shared} value={value ?? BLANK} onChange={change} />;
  }

  return (
    <div
      class="form-field"
      data-type={field.type}
      data-field={field.id}
      data-blank={shown === undefined}
    >
      <span class="form-label" aria-hidden="true">
        {field.label} {field.page && <small>{field.page}</small>}
      </span>
      <div class="form-control">
        {field.type === 'number' && value !== undefined && usual === undefined && (
          <IconButton
            icon="close"
            label={`Leave blank: ${field.label}`}
            tabIndex={-1}
            onClick={() => onChange(undefined)}
          />
        )}
        {control}
      </div>
      {field.help && <span class="form-help">{field.help}</span>}
    </div>
  );
}

interface ListProps {
  values: Values;
  onChange: (values: Values) => void;
  blank?: Blank;
  names?: (field: Field) => readonly Option[] | undefined;
}

export function Fields({
  fields,
  values,
  onChange,
  blank,
  names,
}: ListProps & { fields: readonly Field[] }) {
  if (fields.length === 0) return null;
  return (
    <div class="form-fields">
      {fields.map((field) => (
        <FieldInput
          key={field.id}
          field={field}
          blank={blank}
          names={names?.(field)}
          value={values[field.id]}
          onChange={(value) => onChange(withValue(values, field.id, value))}
        />
      ))}
    </div>
  );
}

/** So few are not worth a tap to unfold. */
const MOST_UNFOLDED = 4;

/** Those that bear on the dice first. The rest are folded away if they are many. */
export function SortedFacts({ facts, ...list }: ListProps & { facts: readonly Fact[] }) {
  const chief = facts.filter((fact) => fact.bears === 'results');
  const rest = facts.filter((fact) => fact.bears !== 'results');
  if (rest.length <= (chief.length === 0 ? MOST_UNFOLDED : 1))
    return <Fields {...list} fields={[...chief, ...rest]} />;
  const given = rest.filter((fact) => fact.id in list.values).length;
  return (
    <>
      <Fields {...list} fields={chief} />
      <Disclosure
        summary={
          <>
            {chief.length > 0 ? 'More' : 'Details'}{' '}
            <span class="form-summary">
              {given > 0
                ? `${given} given`
                : rest
                    .slice(0, 3)
                    .map((fact) => fact.label.toLowerCase())
                    .join(', ') + (rest.length > 3 ? '…' : '')}
            </span>
          </>
        }
      >
        <Fields {...list} fields={rest} />
      </Disclosure>
    </>
  );
}

/** Under a heading for each owner: the situation, the unit, the target. */
export function FactFields({ facts, ...list }: ListProps & { facts: readonly Fact[] }) {
  const owners = [...new Set(facts.map((fact) => fact.owner))];
  return (
    <div class="form-groups">
      {owners.map((owner) => {
        const own = facts.filter((fact) => fact.owner === owner);
        return (
          <fieldset key={owner ?? ''} class="form-group">
            <legend class="eyebrow">{own[0]?.ownerLabel ?? 'The situation'}</legend>
            <SortedFacts {...list} facts={own} />
          </fieldset>
        );
      })}
    </div>
  );
}
