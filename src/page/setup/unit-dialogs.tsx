// Saying what a unit is: one that is in an army, or several alike that are to join it.
import { Fields } from '../forms/fields';
import type { Field, Values } from '../forms/rule-set';
import { useDraft } from '../store';
import {
  Button,
  counted,
  Dialog,
  Disclosure,
  Select,
  Stepper,
  TextField,
  toast,
  type Option,
} from '../ui';
import { newUnit, sideName, withSide, withUnit, type DraftSide, type DraftUnit } from './draft';
import { fitting, hasBoard, hostOf, kindOf, madeUpName, unitName } from './entries';
import { Problems } from './problems';
import type { Setup } from './use-setup';

/** A rule set lists what matters most first. */
const FIRST_FIELDS = 4;
const MOST_ALIKE = 30;

/** Whom a field may name, for that side or one of its units. */
export const namesFor =
  (setup: Setup, side: DraftSide, self?: DraftUnit) =>
  (field: Field): Option[] =>
    field.type === 'side'
      ? setup.draft.sides.map((one) => ({ value: one.key, label: sideName(setup.draft, one) }))
      : side.units
          .filter(({ key }) => key !== self?.key)
          .map((unit) => ({ value: unit.key, label: unitName(setup, side, unit) }));

interface UnitFieldsProps {
  setup: Setup;
  side: DraftSide;
  unit?: DraftUnit;
  values: Values;
  onChange: (values: Values) => void;
}

function UnitFields({ setup, side, unit, onChange, ...rest }: UnitFieldsProps) {
  const values = fitting(setup.draft, setup.ruleSet.unit, rest.values);
  const fields = setup.ruleSet.unit.filter(
    (field) =>
      field.id in values || (field.given === 'setup' && !(field.measured && hasBoard(setup))),
  );
  const isChief = (field: Field, at: number) =>
    at < FIRST_FIELDS ||
    field.type === 'unit' ||
    field.lacks === 'open' ||
    field.lacks === 'worked_out';
  const more = fields.filter((field, at) => !isChief(field, at));
  const shared = { values, onChange, names: namesFor(setup, side, unit) };
  return (
    <>
      <Fields {...shared} fields={fields.filter(isChief)} />
      {more.length > 0 && (
        <Disclosure summary={`More: ${more.map(({ label }) => label.toLowerCase()).join(', ')}`}>
          <Fields {...shared} fields={more} />
        </Disclosure>
      )}
    </>
  );
}

interface DialogProps {
  setup: Setup;
  side: DraftSide;
  onClose: () => void;
}

export function UnitDialog({ setup, side, unit, onClose }: DialogProps & { unit: DraftUnit }) {
  const name = unitName(setup, side, unit);
  const change = (changes: Partial<DraftUnit>) =>
    setup.change((old) => withUnit(old, unit.key, changes));
  const setUnits = (make: (units: readonly DraftUnit[]) => readonly DraftUnit[]) =>
    setup.change((old) => withSide(old, side.key, ({ units }) => ({ units: make(units) })));
  const at = side.units.indexOf(unit);
  const insert = (place: number, added: DraftUnit) =>
    setUnits((units) => [...units.slice(0, place), added, ...units.slice(place)]);
  const remove = () => {
    onClose();
    setUnits((units) => units.filter(({ key }) => key !== unit.key));
    toast(`${name} removed.`, { undo: () => insert(at, unit) });
  };
  const copy = () => {
    onClose();
    insert(at + 1, newUnit(unit.values));
  };
  const hosts = side.units.filter((other) => !kindOf(setup, other.values)?.leads);
  return (
    <Dialog
      title={name}
      onClose={onClose}
      actions={
        <>
          <Button kind="danger" onClick={remove}>
            Remove
          </Button>
          <Button onClick={copy}>Copy</Button>
          <Button kind="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <TextField
        label="Name"
        value={unit.name}
        placeholder={madeUpName(setup, side, unit)}
        onChange={(text) => change({ name: text })}
      />
      {hasBoard(setup) && kindOf(setup, unit.values)?.leads && hosts.length > 0 && (
        <Select
          label="Begins with"
          value={hostOf(setup, side, unit)?.key ?? ''}
          onChange={(key) => change({ joins: key || undefined })}
          options={[
            { value: '', label: 'No unit' },
            ...hosts.map((host) => ({ value: host.key, label: unitName(setup, side, host) })),
          ]}
        />
      )}
      <UnitFields
        setup={setup}
        side={side}
        unit={unit}
        values={unit.values}
        onChange={(values) => change({ values })}
      />
      <div class="setup-unit-problems stack tight">
        {' '}
        <Problems setup={setup} only={({ part, key }) => part === 'unit' && key === unit.key} />
      </div>
    </Dialog>
  );
}

export function SeveralDialog({ setup, side, onClose }: DialogProps) {
  const [{ count, values }, set] = useDraft<{ count: number; values: Values }>('setup/several', {
    count: 3,
    values: {},
  });
  const add = () => {
    const added = Array.from({ length: count }, () => newUnit(values));
    setup.change((old) =>
      withSide(old, side.key, ({ units }) => ({ units: [...units, ...added] })),
    );
    onClose();
  };
  return (
    <Dialog
      title={`Several alike for ${sideName(setup.draft, side)}`}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={add}>
          Add {counted(count, 'unit')}
        </Button>
      }
    >
      <Stepper
        label="How many"
        min={1}
        max={MOST_ALIKE}
        value={count}
        onChange={(next) => set({ count: next, values })}
      />
      <UnitFields
        setup={setup}
        side={side}
        values={values}
        onChange={(next) => set({ count, values: next })}
      />
    </Dialog>
  );
}
