// The cards in which an incident's units, situation and results are given.
import { Fields, SortedFacts } from '../forms/fields';
import { withValue, type Fact, type Field, type Order, type Role } from '../forms/rule-set';
import { Card, TextField } from '../ui';
import {
  askedFacts,
  factKey,
  fewest,
  isOfUnit,
  unitCount,
  unitKey,
  type Incident,
} from './incident';
import { RollFields } from './roll-fields';

const MOST_IN_ROLE = 12;

interface Props {
  order: Order;
  incident: Incident;
  onChange: (changes: Incident) => void;
}

function Facts({ facts, incident, onChange }: Omit<Props, 'order'> & { facts: Fact[] }) {
  return (
    <div data-asks="fact">
      <SortedFacts
        facts={facts}
        blank="unsaid"
        values={incident.facts ?? {}}
        onChange={(values) => onChange({ facts: values })}
      />
    </div>
  );
}

function Numbers({ order, incident, onChange }: Props) {
  const fields = order.roles
    .filter((role) => role.many || role.optional)
    .map((role): Field => ({
      ...role,
      type: 'number',
      from: fewest(role),
      to: role.many ? MOST_IN_ROLE : 1,
      measured: false,
    }));
  if (fields.length === 0) return null;
  return (
    <Card title="How many took part">
      <div data-asks="role">
        <Fields
          fields={fields}
          blank="unsaid"
          values={incident.units ?? {}}
          onChange={(units) => onChange({ units })}
        />
      </div>
    </Card>
  );
}

function Unit({ role, place, ...props }: Props & { role: Role; place: number }) {
  const { order, incident, onChange } = props;
  const facts = askedFacts(order)
    .filter((fact) => fact.role === role.id && (isOfUnit(fact) || place === 1))
    .map((fact) =>
      isOfUnit(fact)
        ? { ...fact, id: factKey(fact, place) }
        : { ...fact, label: `Its side: ${fact.label.toLowerCase()}` },
    );
  const title =
    unitCount(incident, role) > 1 ? `${role.label} ${place}` : `The ${role.label.toLowerCase()}`;
  const key = unitKey(role, place);
  return (
    <Card title={title}>
      <div role="group" aria-label={title} class="stack tight">
        <TextField
          label="Name"
          hideLabel
          placeholder="Its name, if you like"
          value={incident.names?.[key] ?? ''}
          onChange={(name) =>
            onChange({ names: withValue(incident.names ?? {}, key, name || undefined) })
          }
        />
        <Facts {...props} facts={facts} />
      </div>
    </Card>
  );
}

export function IncidentForm(props: Props) {
  const { order, incident, onChange } = props;
  const situation = askedFacts(order).filter((fact) => fact.role === undefined);
  const others = order.results.filter(
    (result) => !order.rolls.some((roll) => roll.result === result.id),
  );
  const isRead = (role: Role) =>
    order.facts.some((fact) => fact.role === role.id) ||
    order.results.some((result) => result.about === role.id);
  return (
    <>
      <Numbers {...props} />
      {order.roles
        .filter(isRead)
        .flatMap((role) =>
          Array.from({ length: unitCount(incident, role) }, (_, at) => (
            <Unit key={unitKey(role, at + 1)} {...props} role={role} place={at + 1} />
          )),
        )}
      {situation.length > 0 && (
        <Card title="The situation">
          <Facts {...props} facts={situation} />
        </Card>
      )}
      {order.rolls.length > 0 && (
        <Card title={order.rolls.every((roll) => roll.drawn) ? 'The draw' : 'The dice'}>
          <div data-asks="roll">
            {order.rolls.map((roll, at) => (
              <RollFields key={roll.id} {...props} roll={roll} folded={at > 0 && !roll.always} />
            ))}
          </div>
        </Card>
      )}
      {others.length > 0 && (
        <Card title="What it says came of it">
          <Fields
            fields={others}
            blank="unsaid"
            values={incident.results ?? {}}
            onChange={(results) => onChange({ results })}
          />
        </Card>
      )}
    </>
  );
}
