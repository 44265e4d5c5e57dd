// The rule set that is being explored. Its options are in the address.
import { href, setQuery, useRoute } from '../app/router';
import type { Files } from '../engine/engine';
import type { RuleSet, Values } from '../forms/rule-set';

export type Tab = 'sheet' | 'odds' | 'fight' | 'audit' | 'edit';

export interface OpenRules {
  /** A built-in rule set's id, or the file name of house rules. */
  name: string;
  title: string;
  isHouse: boolean;
  ruleSet: RuleSet;
  files: Files;
  options: Values;
}

const PREFIX = 'option.';

const asQuery = (options: Values) =>
  Object.fromEntries(Object.entries(options).map(([id, value]) => [PREFIX + id, value]));

export const rulesHref = (name: string, tab: Tab, options: Values = {}, ...more: string[]) =>
  href(['rules', name, tab, ...more], asQuery(options));

export const newGameHref = (rules: string, options: Values) =>
  href(['new'], { rules, ...asQuery(options) });

export function useOptions(): [Values, (options: Values) => void] {
  const given = Object.entries(useRoute().query).filter(([key]) => key.startsWith(PREFIX));
  const cleared = Object.fromEntries(given.map(([key]) => [key, undefined]));
  return [
    Object.fromEntries(given.map(([key, value = '']) => [key.slice(PREFIX.length), value])),
    (options) => setQuery({ ...cleared, ...asQuery(options) }),
  ];
}
