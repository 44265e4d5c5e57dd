// The fields of an order: who else takes part, its facts, and any modifier of the players' own.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { FactFields, Fields } from '../forms/fields';
import type { Fact, Order, Role, Values } from '../forms/rule-set';
import { entry, withHouseModifier, withValues, type Entry, type GameView } from '../game';
import { Button, Checkbox, Disclosure, IconButton, Select, Stepper, TextField } from '../ui';
import { unitOf, useTableContext } from './context';
import { namesFor } from './entry-fields';

interface OrderFieldsProps {
  type: Order;
  order: Entry;
  onChange: (order: Entry) => void;
  /** Roles that have been filled by tapping. */
  fixed?: readonly string[];
  /** It is given now, so its units stand as the roster shows them. */
  isPresent?: boolean;
  /** Fields to go between the roles and the facts. */
  children?: ComponentChildren;
}

/** Nothing about a unit bears on it, so a side may give it as a whole. */
export const isForSide = ({ roles, facts, moves }: Order): boolean =>
  !moves && roles.every(({ id }) => id === 'unit') && facts.every(({ owner }) => owner !== 'unit');

const listOf = (value: string | undefined) => value?.split(',').map((id) => id.trim()) ?? [];

function RoleField({ role, order, onChange, fixed, isPresent }: OrderFieldsProps & { role: Role }) {
  const { view } = useTableContext();
  const chosen = listOf(order.values[role.id]);
  const [first] = chosen;
  const set = (ids: string[]) => onChange(withValues(order, { [role.id]: ids.join(', ') }));
  const inPlay = view.units.filter(
    ({ id, status }) => !isPresent || status !== 'out' || chosen.includes(id),
  );
  const ownSide = unitOf(view, listOf(order.values.unit)[0])?.side;
  const units =
    role.friendly && role.id !== 'unit' ? inPlay.filter(({ side }) => side === ownSide) : inPlay;
  const fellows = units.filter(
    ({ id, side }) => id !== first && side === unitOf(view, first)?.side,
  );
  return (
    <>
      {!fixed?.includes(role.id) && (
        <Select
          label={role.label}
          value={first ?? ''}
          onChange={(id) => set(id ? [id] : [])}
          options={[
            { value: '', label: role.optional ? 'None' : 'Not named' },
            ...units.map(({ id, name }) => ({ value: id, label: name })),
          ]}
        />
      )}
      {role.many && first !== undefined && fellows.length > 0 && (
        <Disclosure
          summary={`With ${unitOf(view, first)?.name ?? first}: ${chosen.length > 1 ? `${chosen.length - 1} more` : 'nobody else'}`}
        >
          <div>
            {fellows.map(({ id, name }) => (
              <Checkbox
                key={id}
                label={name}
                value={chosen.includes(id)}
                onChange={(isIn) =>
                  set(isIn ? [...chosen, id] : chosen.filter((other) => other !== id))
                }
              />
            ))}
          </div>
        </Disclosure>
      )}
    </>
  );
}

const isHouseModifier = ({ kind, values }: Entry): boolean =>
  kind === 'modifier' && values.house === 'yes';

function HouseModifiers({ type, order, onChange }: OrderFieldsProps) {
  const [name, setName] = useState('');
  const [amount, setAmount] = useState(1);
  const [roll = type.rolls[0]?.id ?? '', setRoll] = useState<string>();
  const given = order.children.flatMap((child) =>
    child.children.filter(isHouseModifier).map((modifier) => ({ child, modifier })),
  );
  const remove = (modifier: Entry) =>
    onChange({
      ...order,
      children: order.children
        .map((child) => ({
          ...child,
          children: child.children.filter((other) => other !== modifier),
        }))
        .filter(
          ({ values, children }) =>
            children.length > 0 || Object.keys(values).some((key) => key !== 'name'),
        ),
    });
  const add = () => {
    onChange(withHouseModifier(order, roll, name.trim(), amount));
    setName('');
  };
  return (
    <div class="stack tight">
      <span class="eyebrow">A modifier of your own</span>
      {given.map(({ child, modifier }, at) => (
        <div key={at} class="cluster">
          {Number(modifier.values.value) > 0 && '+'}
          {Number(modifier.values.value)} {modifier.values.name}
          <span class="faint small">
            {type.rolls.find(({ id }) => id === child.values.name)?.label}
          </span>
          <IconButton
            icon="trash"
            label={`Remove ${modifier.values.name ?? 'the modifier'}`}
            onClick={() => remove(modifier)}
          />
        </div>
      ))}
      <TextField label="What it is for" placeholder="Mud, smoke…" value={name} onChange={setName} />
      {type.rolls.length > 1 && (
        <Select
          label="On which roll"
          value={roll}
          onChange={setRoll}
          options={type.rolls.map(({ id, label }) => ({ value: id, label }))}
        />
      )}
      <div class="cluster">
        <Stepper
          label="By how much"
          hideLabel
          min={-99}
          max={99}
          value={amount}
          onChange={setAmount}
        />
        <Button disabled={name.trim() === '' || amount === 0} onClick={add}>
          Add it
        </Button>
      </div>
    </div>
  );
}

/** Left alone, an attribute is as the game has it, whatever the rules' default may be. */
function asItStands(fact: Fact, order: Entry, view: GameView, isPresent: boolean): Fact {
  const unit = fact.owner === fact.role ? unitOf(view, order.values[fact.role ?? '']) : undefined;
  const value = isPresent ? unit?.values[fact.attribute ?? ''] : undefined;
  return {
    ...fact,
    default: value,
    lacks: 'worked_out',
    ownerLabel: unit?.name ?? fact.ownerLabel,
  };
}

export function OrderFields(props: OrderFieldsProps) {
  const { type, order, onChange, isPresent = false } = props;
  const { view, ruleSet } = useTableContext();
  const isSaidAnew = (fact: Fact) =>
    fact.owner === undefined ||
    (fact.owner === fact.role &&
      ruleSet?.unit.find(({ id }) => id === fact.attribute)?.given === 'order');
  const isMeasured = (fact: Fact) => view.board !== undefined && fact.measured;
  const isOfAbsent = ({ owner }: Fact) =>
    type.roles.some(({ id, optional }) => id === owner && optional && !(id in order.values));
  const chief = type.facts.filter(
    (fact) => isSaidAnew(fact) && !isMeasured(fact) && !isOfAbsent(fact),
  );
  const rest = type.facts.filter(
    (fact) => !chief.includes(fact) && (!isMeasured(fact) || fact.id in order.values),
  );
  const list = {
    values: order.values,
    names: namesFor(view),
    onChange: (values: Values) => onChange(entry('order', values, order.children)),
  };
  const named = (fact: Fact) =>
    fact.owner === undefined
      ? fact
      : {
          ...fact,
          label: `${unitOf(view, order.values[fact.owner])?.name ?? fact.ownerLabel}: ${fact.label.toLowerCase()}`,
        };
  return (
    <>
      {type.roles.map((role) => (
        <RoleField key={role.id} role={role} {...props} />
      ))}
      {props.children}
      <Fields {...list} fields={chief.map(named)} />
      {rest.length + type.rolls.length > 0 && (
        <Disclosure
          summary={rest.length > 0 ? 'Anything else that counts' : 'A modifier of your own'}
        >
          <FactFields
            {...list}
            facts={rest.map((fact) => asItStands(fact, order, view, isPresent))}
          />
          {type.rolls.length > 0 && <HouseModifiers {...props} />}
        </Disclosure>
      )}
    </>
  );
}
