// What a blog says of one roll: its dice, the modifiers that it lists, its sums and its result.
import { anyOf, DiceInput } from '../forms/dice-input';
import { FieldInput, Fields } from '../forms/fields';
import { withValue, type Field, type Order, type Roll, type Values } from '../forms/rule-set';
import { Checkbox, Disclosure, Stepper } from '../ui';
import { HOUSE, type Incident, type SaidRoll } from './incident';

const number = (id: string, label: string, help?: string): Field => ({
  id,
  label,
  help,
  type: 'number',
  measured: false,
});

function sumsOf(roll: Roll): Field[] {
  if (roll.drawn) return [];
  return [
    ...(roll.summed && roll.count !== 1
      ? [number('sum', 'The dice came to', 'Where it does not give them one by one')]
      : []),
    number('net', 'Modifiers in all'),
    ...(roll.summed ? [number('total', 'Total', 'The dice with the modifiers')] : []),
    ...(roll.summed && roll.above !== undefined
      ? [
          number(
            'needed',
            `Score needed for “${roll.above}”`,
            'The least that the dice alone had to show',
          ),
        ]
      : []),
    number(
      HOUSE,
      'A modifier of their own',
      'One that is not in these rules. It is taken on trust',
    ),
  ];
}

function Modifiers({
  roll,
  listed,
  onChange,
}: {
  roll: Roll;
  listed: Values;
  onChange: (listed: Values) => void;
}) {
  return (
    <div class="check-modifiers">
      {roll.modifiers.map(({ id, label, amount, help }) => {
        const said = listed[id];
        const change = (value: string | undefined) => onChange(withValue(listed, id, value));
        return (
          <div key={id}>
            <Checkbox
              label={amount ? `${label} (${amount})` : label}
              hint={said === undefined ? help : 'As how much?'}
              value={said !== undefined}
              onChange={(isListed) => change(isListed ? '' : undefined)}
            />
            {said !== undefined && (
              <Stepper
                label={`Amount of ${label.toLowerCase()}`}
                hideLabel
                placeholder="?"
                value={said === '' ? undefined : Number(said)}
                onChange={(value) => change(String(value))}
                onBlank={() => change('')}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

interface Props {
  order: Order;
  roll: Roll;
  incident: Incident;
  onChange: (changes: Incident) => void;
  folded: boolean;
}

const summary = (words: string, note: string | false) => (
  <>
    {words} {note && <span class="form-summary">{note}</span>}
  </>
);

export function RollFields({ order, roll, incident, onChange, folded }: Props) {
  const said = incident.rolls?.[roll.id] ?? {};
  const { dice = [], sums = {}, modifiers = {} } = said;
  const change = (changes: SaidRoll) =>
    onChange({
      ...(changes.dice && { allDice: false }),
      rolls: { ...incident.rolls, [roll.id]: { ...said, ...changes } },
    });
  const die = anyOf(roll.dice);
  const result = order.results.find(({ id }) => id === roll.result);
  // "Hit" on a unit's own roll may be a hit that it takes, and not one that it scores.
  const bearer = order.roles.find(({ id }) => id === result?.about);
  const claim = result && incident.results?.[result.id];
  const [listedCount, sumCount] = [Object.keys(modifiers).length, Object.keys(sums).length];
  const title = `${roll.label} ${roll.drawn ? 'draw' : 'roll'}`;
  const what = roll.drawn
    ? 'What was drawn'
    : roll.count === 1
      ? 'The die showed'
      : 'The dice showed';

  const fields = (
    <div role="group" aria-label={title} class="stack tight">
      {roll.help && <p class="small faint">{roll.help}</p>}
      {die && die.faces.length > 0 && (
        <DiceInput
          label={roll.count === undefined ? `${what} (every one, with ? for any not given)` : what}
          die={die}
          count={roll.count}
          again={roll.again}
          unseen
          value={dice}
          onChange={(faces) => change({ dice: faces })}
        />
      )}
      {result && (
        <FieldInput
          field={{
            ...result,
            label: 'Result',
            help: bearer && `What befell the ${bearer.label.toLowerCase()}`,
          }}
          blank="unsaid"
          value={claim}
          onChange={(value) =>
            onChange({ results: withValue(incident.results ?? {}, result.id, value) })
          }
        />
      )}
      <div>
        {roll.modifiers.length > 0 && (
          <Disclosure
            summary={summary('Modifiers that it lists', listedCount > 0 && `${listedCount} ticked`)}
          >
            <Modifiers
              roll={roll}
              listed={modifiers}
              onChange={(listed) => change({ modifiers: listed })}
            />
          </Disclosure>
        )}
        {!roll.drawn && (
          <Disclosure summary={summary('Its sums', sumCount > 0 && `${sumCount} given`)}>
            <Fields
              fields={sumsOf(roll)}
              blank="unsaid"
              values={sums}
              onChange={(values) => change({ sums: values })}
            />
          </Disclosure>
        )}
      </div>
    </div>
  );
  const isSaid = dice.length + listedCount + sumCount > 0 || claim !== undefined;
  return (
    <div class="check-roll" data-field={roll.id} data-folded={folded}>
      {folded ? (
        <Disclosure summary={summary(title, isSaid ? 'given' : 'if any')}>{fields}</Disclosure>
      ) : (
        <>
          <h3>{title}</h3>
          {fields}
        </>
      )}
    </div>
  );
}
