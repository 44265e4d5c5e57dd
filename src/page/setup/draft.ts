// A game that is being set up, as plain data. It keeps even what does not fit the present rules or
// board, so that a change of mind loses nothing.
import type { Values } from '../forms/rule-set';
import type { DiceWay } from '../game';

export interface DraftUnit {
  key: string;
  /** Empty for one that is made up. */
  name: string;
  values: Values;
  cell?: string;
  facing?: string;
  /** A leader's: the key of the unit whose place he shares. */
  joins?: string;
}

export interface DraftSide {
  key: string;
  name: string;
  player: string;
  edge?: string;
  /** The keys of the sides that fight with it, with commas between. */
  ally?: string;
  values: Values;
  units: readonly DraftUnit[];
}

export interface DraftBoard {
  /** Undefined for no board. */
  grid?: string;
  stagger?: string;
  columns: number;
  rows: number;
}

export interface Draft {
  key: string;
  /** Empty until they are chosen. */
  rules: string;
  /** An earlier game's own copies of its house rules, by path, with a character for each byte. */
  ruleFiles?: Readonly<Record<string, string>>;
  title: string;
  options: Values;
  /** An earlier game's house modifiers. */
  modifiers: readonly Values[];
  board: DraftBoard;
  /** The cells of each kind. */
  terrain: Readonly<Record<string, readonly string[]>>;
  sides: readonly DraftSide[];
  dice: DiceWay;
  /** The player has done something to it, so it is kept when he begins another. */
  changed?: boolean;
}

/** After the colours of their counters. */
const SIDE_NAMES = ['Blue', 'Red', 'Green', 'Pink'];
export const MOST_SIDES = SIDE_NAMES.length;

const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const newSide = (): DraftSide => ({
  key: newKey(),
  name: '',
  player: '',
  values: {},
  units: [],
});

export const newUnit = (values: Values): DraftUnit => ({ key: newKey(), name: '', values });

export const newDraft = (rules = ''): Draft => ({
  key: newKey(),
  rules,
  title: '',
  options: {},
  modifiers: [],
  board: { grid: 'square', columns: 8, rows: 8 },
  terrain: {},
  sides: [newSide(), newSide()],
  dice: 'umpire',
});

export const unitsOf = (draft: Draft): DraftUnit[] => draft.sides.flatMap((side) => side.units);

export function sideName(draft: Draft, side: DraftSide): string {
  const at = draft.sides.findIndex(({ key }) => key === side.key);
  return side.name.trim() || (SIDE_NAMES[at] ?? `Army ${at + 1}`);
}

export function titleOf(draft: Draft): string {
  const names = draft.sides.map((side) => sideName(draft, side));
  return draft.title.trim() || names.join(names.length > 2 ? ', ' : ' against ');
}

export const withSide = (
  draft: Draft,
  key: string,
  change: (side: DraftSide) => Partial<DraftSide>,
): Draft => ({
  ...draft,
  sides: draft.sides.map((side) => (side.key === key ? { ...side, ...change(side) } : side)),
});

export const withUnits = (
  draft: Draft,
  change: (unit: DraftUnit) => Partial<DraftUnit> | undefined,
): Draft => ({
  ...draft,
  sides: draft.sides.map((side) => ({
    ...side,
    units: side.units.map((unit) => ({ ...unit, ...change(unit) })),
  })),
});

export const withUnit = (draft: Draft, key: string, change: Partial<DraftUnit>): Draft =>
  withUnits(draft, (unit) => (unit.key === key ? change : undefined));

/** The same units under new keys, answering to each other as the originals do, and not yet placed. */
export function copyOfArmy(units: readonly DraftUnit[]): DraftUnit[] {
  const keys = new Map(units.map(({ key }) => [key, newKey()]));
  return units.map(({ key, values, joins }) => ({
    key: keys.get(key) ?? key,
    name: '',
    values: Object.fromEntries(
      Object.entries(values).map(([id, value]) => [id, keys.get(value) ?? value]),
    ),
    joins: joins && keys.get(joins),
  }));
}

/** Adds a kind of terrain to a cell or takes it away. With no kind, it takes all away. */
export function withGround(
  draft: Draft,
  cell: string,
  kind: string | undefined,
  has: boolean,
): Draft {
  const terrain = Object.fromEntries(
    Object.entries(draft.terrain).map(([id, cells]) => [
      id,
      kind === undefined || id === kind ? cells.filter((other) => other !== cell) : cells,
    ]),
  );
  if (kind !== undefined && has) terrain[kind] = [...(terrain[kind] ?? []), cell];
  return { ...draft, terrain };
}
