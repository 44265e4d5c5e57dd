// What a blog says of one order, and the request that has it judged. Whatever is absent is not said.
import { entry, entryWords, type Entry } from '../game/entry';
import { THEN, UNSEEN } from '../forms/dice-input';
import type { Fact, Order, Role, Roll, RulesChoice, Values } from '../forms/rule-set';
import { optionWords } from '../forms/use-rule-set';

export interface SaidRoll {
  dice?: readonly string[];
  /** By a report's names for them, and `HOUSE`. */
  sums?: Values;
  /** Those that it lists, each with its amount or else "". */
  modifiers?: Values;
}

export interface Incident {
  /** How many have each role. */
  units?: Values;
  /** By `unitKey`. */
  names?: Values;
  /** By `factKey`. */
  facts?: Values;
  rolls?: Readonly<Record<string, SaidRoll>>;
  results?: Values;
  /** Nothing else applied. */
  complete?: boolean;
  /** No die of a pool is left out. */
  allDice?: boolean;
  title?: string;
  source?: string;
}

/** What the players added by a rule of their own. */
export const HOUSE = 'house';

export const unitKey = (role: Role, place: number): string => `${role.id}_${place}`;
/** `place` tells apart the units of one role, from 1. */
export const factKey = (fact: Fact, place: number): string =>
  place === 1 ? fact.id : `${fact.id}#${place}`;

export const fewest = (role: Role): number => (role.optional ? 0 : 1);
export const unitCount = (incident: Incident, role: Role): number =>
  Number(incident.units?.[role.id] ?? fewest(role));
export const isOfUnit = (fact: Fact): boolean =>
  fact.role !== undefined && fact.owner === fact.role;

/** An incident has no roster, so nobody else can be named, and nothing follows it. */
export const askedFacts = (order: Order): Fact[] =>
  order.facts.filter(
    (fact) => fact.bears !== 'consequences' && (fact.choices ?? fact.type === 'number'),
  );

function factValue(order: Order, incident: Incident, fact: Fact): string | undefined {
  const role = order.roles.find(({ id }) => id === fact.role);
  const count = role ? unitCount(incident, role) : 1;
  const said = Array.from(
    { length: isOfUnit(fact) ? count : Math.min(count, 1) },
    (_, at) => incident.facts?.[factKey(fact, at + 1)],
  );
  if (said.every((value) => value === undefined)) return undefined;
  const blank = (incident.complete ? fact.default : undefined) ?? '?';
  return said.map((value) => value ?? blank).join(', ');
}

/** Those that are still to be tapped in are not known, and not missing. */
function faces(roll: Roll, tapped: readonly string[]): string[] {
  const given = tapped.at(-1) === THEN ? tapped.slice(0, -1) : tapped;
  if (roll.count !== undefined && given.every((face) => face === UNSEEN)) return [];
  const first = given.includes(THEN) ? given.indexOf(THEN) : given.length;
  const missing = Math.max(0, (roll.count ?? 0) - first);
  return [...given.slice(0, first), ...Array<string>(missing).fill(UNSEEN), ...given.slice(first)];
}

/** Even an empty one would claim that the roll was made. */
function rollEntries(roll: Roll, { dice = [], sums = {}, modifiers = {} }: SaidRoll = {}): Entry[] {
  const { [HOUSE]: house, ...working } = sums;
  const listed = roll.modifiers
    .filter(({ id }) => id in modifiers)
    .map(({ id }) => entry('modifier', { name: id, value: modifiers[id] }));
  if (house !== undefined) listed.push(entry('modifier', { value: house, house: 'yes' }));
  const thrown = roll.drawn
    ? { drawn: faces(roll, dice).join(', ') }
    : { dice: faces(roll, dice).join(' ') };
  const made = entry('roll', { name: roll.id, ...thrown, ...working }, listed);
  return listed.length > 0 || Object.keys(made.values).length > 1 ? [made] : [];
}

const flagged = (flag: string, values: Values = {}) =>
  Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

export function incidentWords(rules: RulesChoice, order: Order, incident: Incident): string[] {
  const facts = Object.fromEntries(
    askedFacts(order).map((fact) => [fact.id, factValue(order, incident, fact)]),
  );
  const results = entry(
    'result',
    Object.fromEntries(order.results.map(({ id }) => [id, incident.results?.[id]])),
  );
  const inside = order.rolls.flatMap((roll) => rollEntries(roll, incident.rolls?.[roll.id]));
  if (Object.keys(results.values).length > 0) inside.push(results);
  return [
    'incident',
    `rules=${rules.name}`,
    `complete=${incident.complete ? 'yes' : 'no'}`,
    `all-dice=${incident.allDice ? 'yes' : 'no'}`,
    `title=${incident.title ?? ''}`,
    `source=${incident.source ?? ''}`,
    ...optionWords(rules.options),
    ...flagged('--units', incident.units),
    ...flagged('--name', incident.names),
    ...entryWords(entry('order', { type: order.id, ...facts }, inside)),
  ];
}
