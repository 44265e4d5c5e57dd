// Entries that are not made by tapping a unit.
import { Fields } from '../../forms/fields';
import type { Field, RuleSet, Values } from '../../forms/rule-set';
import { entry, withValues, type Entry, type Side, type Unit } from '../../game';
import { fileStem } from '../../store';
import { Choice, Disclosure, Select, TextField } from '../../ui';
import { useTableContext } from '../context';
import {
  cellField,
  facingField,
  namesFor,
  placeFields,
  sideField,
  unlessSaid,
  winnerField,
} from '../entry-fields';
import { isForSide, OrderFields } from '../order-fields';
import { FormDialog, inOrder, useFormDraft } from './form-dialog';

const changesFrom = (old: Values, values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([id, value]) => value !== old[id]));

/** Each starts at what the game has for it. */
const startingAt = (fields: readonly Field[], values: Values): Field[] =>
  unlessSaid(fields).map((field) => ({ ...field, default: values[field.id] }));

export function OptionsDialog({ rules }: { rules: RuleSet }) {
  const { view, client } = useTableContext();
  const [values, setValues] = useFormDraft<Values>({});
  const fields = rules.options.map((option) => ({
    ...option,
    default: view.options[option.id] ?? option.default,
  }));
  const changes = Object.entries(changesFrom(view.options, values));
  return (
    <FormDialog
      title="Options"
      work={inOrder(
        changes.map(
          ([name, value]) =>
            () =>
              client.give(entry('option', { name, value })),
        ),
      )}
    >
      <p class="faint">A change holds from here on. What has been played stays as it is.</p>
      <Fields fields={fields} values={values} onChange={setValues} />
    </FormDialog>
  );
}

export function CorrectUnitDialog({ rules, unit }: { rules: RuleSet; unit: Unit }) {
  const { view, client } = useTableContext();
  const [draft, setDraft] = useFormDraft<{ name: string; values: Values }>({
    name: unit.name,
    values: {},
  });
  const now = entry('change', { ...unit.values, at: unit.cell, facing: unit.facing }).values;
  const changes = changesFrom(now, draft.values);
  const name = draft.name.trim();
  const list = {
    values: draft.values,
    names: namesFor(view),
    onChange: (values: Values) => setDraft({ ...draft, values }),
  };
  const given = (when: string) => rules.unit.filter((attribute) => attribute.given === when);
  // The name goes last, since a unit that has no other is known by it.
  const work = inOrder([
    Object.keys(changes).length > 0 &&
      (() => client.give(entry('change', { ...changes, unit: unit.id }))),
    name !== '' && name !== unit.name && (() => client.rename(unit.id, name)),
  ]);
  return (
    <FormDialog title={`Correct ${unit.name}`} work={work}>
      <TextField
        label="Name"
        value={draft.name}
        onChange={(next) => setDraft({ ...draft, name: next })}
      />
      <p class="faint small">
        Umpire takes your word for these, from here on. To put right an order, mend it in the log.
      </p>
      <Fields
        {...list}
        fields={startingAt([...placeFields(view), ...given('play'), ...given('setup')], now)}
      />
    </FormDialog>
  );
}

export function CorrectSideDialog({ rules, side }: { rules: RuleSet; side: Side }) {
  const { view, client } = useTableContext();
  const [values, setValues] = useFormDraft<Values>({});
  const changes = changesFrom(side.values, values);
  return (
    <FormDialog
      title={`Correct ${side.name}`}
      work={inOrder([
        Object.keys(changes).length > 0 &&
          (() => client.give(entry('change', { ...changes, side: side.id }))),
      ])}
    >
      <p class="faint small">Umpire takes your word for these, from here on.</p>
      <Fields
        fields={startingAt(rules.side, side.values)}
        values={values}
        names={namesFor(view)}
        onChange={setValues}
      />
    </FormDialog>
  );
}

export function ReinforceDialog({ rules }: { rules: RuleSet }) {
  const { view, client } = useTableContext();
  const [unit, setUnit] = useFormDraft(entry('unit', { side: view.side ?? view.sides[0]?.id }));
  const name = unit.values.name?.trim();
  const stem = fileStem(name ?? '', 'unit');
  let id = stem;
  for (let count = 2; [...view.units, ...view.sides].some((other) => other.id === id); count++)
    id = `${stem}-${count}`;
  const list = {
    values: unit.values,
    names: namesFor(view),
    onChange: (values: Values) => setUnit(entry('unit', values)),
  };
  const given = (when: string) => rules.unit.filter((attribute) => attribute.given === when);
  return (
    <FormDialog
      title="Reinforcements"
      verb="Bring it on"
      work={name ? () => client.give(entry('unit', { id, ...unit.values, name })) : undefined}
    >
      <TextField
        label="Name"
        value={unit.values.name ?? ''}
        onChange={(next) => setUnit(withValues(unit, { name: next }))}
      />
      {view.sides.length > 0 && (
        <Choice
          label="Side"
          value={unit.values.side}
          onChange={(side) => setUnit(withValues(unit, { side }))}
          options={namesFor(view)(sideField) ?? []}
        />
      )}
      <Fields {...list} fields={[...placeFields(view), ...given('setup')]} />
      {given('play').length > 0 && (
        <Disclosure summary="How it stands">
          <Fields {...list} fields={given('play')} />
        </Disclosure>
      )}
    </FormDialog>
  );
}

export function OutcomeDialog() {
  const { view, client } = useTableContext();
  const [{ winner, text }, setDraft] = useFormDraft({ winner: view.result?.winner, text: '' });
  const { label, choices = [] } = winnerField(view);
  return (
    <FormDialog
      title="End the game"
      verb="End the game"
      work={winner ? () => client.give(entry('outcome', { winner }, text.trim())) : undefined}
    >
      {view.result && <p>{view.result.text}</p>}
      <Choice
        label={label}
        value={winner}
        options={choices}
        onChange={(next) => setDraft({ winner: next, text })}
      />
      <TextField
        label="How it ended, if you like"
        rows={2}
        value={text}
        onChange={(next) => setDraft({ winner, text: next })}
      />
    </FormDialog>
  );
}

interface AnyOrderProps {
  rules: RuleSet;
  order: Entry;
  onChange: (order: Entry) => void;
  isPresent?: boolean;
}

export function AnyOrderFields({ rules, order, onChange, isPresent }: AnyOrderProps) {
  const { view } = useTableContext();
  const type = rules.orders.find(({ id }) => id === order.values.type);
  const retype = (id: string) => {
    const roles = rules.orders.find((other) => other.id === id)?.roles ?? [];
    onChange(
      entry(
        'order',
        {
          type: id,
          ...Object.fromEntries(roles.map((role) => [role.id, order.values[role.id]])),
        },
        order.children.filter(({ children }) => children.length === 0),
      ),
    );
  };
  // An order is a unit's or a side's, so that the two cannot disagree.
  const change = (next: Entry) =>
    onChange(next.values.unit === order.values.unit ? next : withValues(next, { side: undefined }));
  const fields = [
    ...(order.values.unit === undefined ? [{ ...sideField, label: 'Whose order it is' }] : []),
    ...(type?.moves ? [...cellField(view, 'to', 'To'), ...facingField(view)] : []),
  ];
  return (
    <>
      <Select
        label="Order"
        value={type?.id ?? ''}
        onChange={retype}
        options={[
          ...(type ? [] : [{ value: '', label: order.values.type ?? 'Choose…', disabled: true }]),
          ...rules.orders.map(({ id, label }) => ({ value: id, label })),
        ]}
      />
      {type && (
        <OrderFields
          key={type.id}
          type={type}
          order={order}
          onChange={change}
          isPresent={isPresent}
          fixed={isForSide(type) && order.values.unit === undefined ? ['unit'] : []}
        >
          <Fields
            fields={fields}
            values={order.values}
            names={namesFor(view)}
            onChange={(values) => onChange(entry('order', values, order.children))}
          />
        </OrderFields>
      )}
    </>
  );
}

export function OrderDialog({ rules, type }: { rules: RuleSet; type: string | undefined }) {
  const { view, client } = useTableContext();
  const [order, setOrder] = useFormDraft(entry('order', { type, side: type && view.side }));
  return (
    <FormDialog
      title="Give an order"
      verb="Give the order"
      work={order.values.type ? () => client.give(order) : undefined}
    >
      <AnyOrderFields rules={rules} order={order} onChange={setOrder} isPresent />
    </FormDialog>
  );
}
