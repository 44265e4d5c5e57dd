// A question about odds or a fight, as the form holds it, and as words for the engine.
import type { Field, Order, RuleSet, Values } from '../forms/rule-set';
import { optionWords } from '../forms/use-rule-set';
import { saveDraft, useDraft } from '../store';
import type { OpenRules } from './open-rules';
import type { Example } from './requests';

export type Kind = 'odds' | 'fight';

/** A fact or an option that runs through its values; a number, just those from `from` to `to`. */
export interface Varied {
  id: string;
  from?: number;
  to?: number;
}

/** Another column: other rules, or one option changed. */
export interface Beside {
  label: string;
  rules?: string;
  setting?: string;
}

export interface Question {
  order?: string;
  facts: Values;
  varied: Varied[];
  beside: Beside[];
  /** What a table of odds shows. */
  result?: string;
  turns?: boolean;
  rounds?: number;
}

export const BLANK: Question = { facts: {}, varied: [], beside: [] };
export const MOST_BESIDE = 6;
const MOST_VALUES_AT_FIRST = 12;

const draftKey = (rules: string) => `rules/${rules}/question`;

/** Odds and fights share it, so that one can be asked after the other. */
export const useQuestion = (rules: string) => useDraft(draftKey(rules), BLANK);

export function askExample(rules: string, { order, facts }: Example): void {
  saveDraft(draftKey(rules), { ...BLANK, order, facts });
}

export function ordersFor(ruleSet: RuleSet, kind: Kind): Order[] {
  return ruleSet.orders.filter((order) =>
    kind === 'fight'
      ? order.rolls.length > 0 && order.roles.some(({ id }) => id === 'target')
      : order.results.length > 0,
  );
}

/** The order with the most to ask about is the likeliest to be wanted. */
export function chosenOrder(orders: Order[], question: Question): Order | undefined {
  const richest = [...orders].sort((a, b) => b.results.length - a.results.length)[0];
  return orders.find(({ id }) => id === question.order) ?? richest;
}

const isPlain = ({ type }: Field) => type === 'number' || type === 'word' || type === 'yes_no';

export const factsOf = (order: Order) => order.facts.filter(isPlain);

export const optionsOf = (ruleSet: RuleSet, order: Order): Field[] =>
  ruleSet.options.filter(({ id }) => order.options.includes(id));

/** Under the ids by which they are varied, and labels that say whose they are. */
export function variables(ruleSet: RuleSet, order: Order, kind: Kind): Field[] {
  const facts = factsOf(order).filter(({ bears }) => kind === 'fight' || bears === 'results');
  return [
    ...facts.map((fact) => ({
      ...fact,
      label: fact.ownerLabel ? `${fact.ownerLabel}: ${fact.label}` : fact.label,
    })),
    ...optionsOf(ruleSet, order).map((option) => ({
      ...option,
      id: `option.${option.id}`,
      label: `Option: ${option.label}`,
    })),
  ];
}

export function startVarying({ id, type, from = -Infinity, to = Infinity }: Field): Varied {
  if (type !== 'number') return { id };
  const first = to - from < MOST_VALUES_AT_FIRST ? from : Math.max(from, Math.min(1, to));
  return { id, from: first, to: Math.min(to, first + MOST_VALUES_AT_FIRST - 1) };
}

export function resultChoices(order: Order): { value: string; label: string }[] {
  return order.results.flatMap(({ id, label, type, choices = [] }) =>
    type === 'number'
      ? [
          { value: id, label: `${label}: on average` },
          { value: `${id}=1+`, label: `${label}: 1 or more` },
        ]
      : choices.map((choice) => ({
          value: `${id}=${choice.value}`,
          label: `${label}: ${choice.label}`,
        })),
  );
}

/** Less what belongs to another order, or to rules that have since been edited. */
export function fitted(question: Question, ruleSet: RuleSet, order: Order, kind: Kind): Question {
  const free = variables(ruleSet, order, kind);
  const facts = Object.entries(question.facts);
  return {
    ...question,
    order: order.id,
    facts: Object.fromEntries(facts.filter(([id]) => order.facts.some((fact) => fact.id === id))),
    varied: question.varied.filter(({ id }) => free.some((field) => field.id === id)),
    result: resultChoices(order).find(({ value }) => value === question.result)?.value,
  };
}

export const isTable = ({ varied, beside }: Question) => varied.length + beside.length > 0;

export const factWords = (facts: Values): string[] =>
  Object.entries(facts).flatMap(([id, value]) => ['--fact', `${id}=${value}`]);

export function questionWords(kind: Kind, rules: OpenRules, question: Question): string[] {
  const { varied, beside, result, turns, rounds } = question;
  const fixed = (values: Values, prefix = '') =>
    Object.fromEntries(
      Object.entries(values).filter(([id]) => !varied.some((one) => one.id === prefix + id)),
    );
  const hasOtherRules = beside.some((one) => one.rules !== undefined);
  return [
    kind,
    `rules=${rules.name}`,
    `order=${question.order}`,
    `title=${rules.title}`,
    `name=${hasOtherRules ? 'These rules' : ''}`,
    ...beside.flatMap((one) =>
      one.rules === undefined
        ? [`beside=${one.setting}`, 'name=']
        : [`beside-rules=${one.rules}`, `name=${one.label}`],
    ),
    ...varied.map(({ id }) => `by=${id}`),
    ...(kind === 'odds' && result && isTable(question) ? [`result=${result}`] : []),
    ...(kind === 'fight' && turns ? ['turns=yes'] : []),
    ...(kind === 'fight' && rounds ? [`rounds=${rounds}`] : []),
    ...optionWords(fixed(rules.options, 'option.')),
    ...factWords(fixed(question.facts)),
    ...varied.flatMap(({ id, from, to }) =>
      from === undefined ? [] : ['--fact', `${id}=${from}..${to}`],
    ),
  ];
}
