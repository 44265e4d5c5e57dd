// A draft as the entries of a report under its rules, and back.
import type { Files } from '../engine/engine';
import type { Field, RuleSet, Values } from '../forms/rule-set';
import { entry, type Entry } from '../game';
import { newDraft, newSide, sideName, titleOf, unitsOf } from './draft';
import type { Draft, DraftSide, DraftUnit } from './draft';
import type { Kind, Opening, Palette } from './requests';

/** A draft, with what its rules allow. */
export interface Ruled {
  draft: Draft;
  ruleSet: RuleSet;
  palette: Palette;
}

export const hasBoard = ({ draft, ruleSet }: Pick<Ruled, 'draft' | 'ruleSet'>): boolean =>
  ruleSet.board && draft.board.grid !== undefined;

function fits(draft: Draft, field: Field, value: string): boolean {
  if (value === '?') return true;
  if (field.type === 'unit') return unitsOf(draft).some(({ key }) => key === value);
  if (field.type === 'side') return draft.sides.some(({ key }) => key === value);
  if (field.type === 'number')
    return Number(value) >= (field.from ?? -Infinity) && Number(value) <= (field.to ?? Infinity);
  return field.choices?.some((choice) => choice.value === value) ?? true;
}

/** Without those that were given under other rules, or that name a unit which has been removed. */
export const fitting = (draft: Draft, fields: readonly Field[], values: Values): Values =>
  Object.fromEntries(
    fields.flatMap((field) => {
      const value = values[field.id];
      return value !== undefined && fits(draft, field, value) ? [[field.id, value]] : [];
    }),
  );

export function kindOf({ ruleSet, palette }: Ruled, values: Values): Kind | undefined {
  const field = ruleSet.unit.find(({ id }) => id === palette.kindAttribute);
  const find = (value: string | undefined) => palette.kinds.find((kind) => kind.value === value);
  return field && (find(values[field.id]) ?? find(field.default));
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** "2nd Red Cavalry", for a unit that has not been given a name. */
export function madeUpName(ruled: Ruled, side: DraftSide, unit: DraftUnit): string {
  const kind = kindOf(ruled, unit.values);
  const alike = side.units.filter((other) => kindOf(ruled, other.values) === kind);
  const number = alike.findIndex(({ key }) => key === unit.key) + 1;
  const name = `${sideName(ruled.draft, side)} ${kind?.label ?? 'Unit'}`;
  if (kind?.leads && alike.length === 1) return name;
  return `${number}${ENDINGS[ORDINALS.select(number)] ?? 'th'} ${name}`;
}

export const unitName = (ruled: Ruled, side: DraftSide, unit: DraftUnit): string =>
  unit.name.trim() || madeUpName(ruled, side, unit);

export function edgeOf({ draft, palette }: Ruled, side: DraftSide): string {
  const chosen = (one: DraftSide) => palette.edges.find((edge) => edge === one.edge);
  const free = palette.edges.filter((edge) => !draft.sides.some((one) => chosen(one) === edge));
  const waiting = draft.sides.filter((one) => chosen(one) === undefined);
  const at = waiting.findIndex(({ key }) => key === side.key);
  return chosen(side) ?? free[at] ?? palette.edges[0] ?? '';
}

/** The unit that a leader is with. */
export function hostOf(ruled: Ruled, side: DraftSide, unit: DraftUnit): DraftUnit | undefined {
  const leads = (one: DraftUnit) => kindOf(ruled, one.values)?.leads;
  return leads(unit) ? side.units.find((one) => one.key === unit.joins && !leads(one)) : undefined;
}

function unitEntry(ruled: Ruled, side: DraftSide, unit: DraftUnit): Entry {
  const { cell, facing } = hostOf(ruled, side, unit) ?? unit;
  return entry('unit', {
    id: unit.key,
    name: unitName(ruled, side, unit),
    ...fitting(ruled.draft, ruled.ruleSet.unit, unit.values),
    at: cell,
    facing,
  });
}

function sideEntry(ruled: Ruled, side: DraftSide): Entry {
  const { draft, ruleSet, palette } = ruled;
  const allies = side.ally?.split(',').map((key) => key.trim()) ?? [];
  const home = hasBoard(ruled) ? palette.edgeAttribute : undefined;
  const values = {
    id: side.key,
    name: sideName(draft, side),
    player: side.player,
    ally: allies.filter((ally) => draft.sides.some(({ key }) => key === ally)).join(','),
    ...fitting(draft, ruleSet.side, side.values),
    ...(home && { [home]: edgeOf(ruled, side) }),
  };
  return entry(
    'side',
    values,
    side.units.map((unit) => unitEntry(ruled, side, unit)),
  );
}

function boardEntry({ board, terrain }: Draft): Entry {
  const { grid, stagger, columns, rows } = board;
  return entry(
    'board',
    { grid, stagger, columns: String(columns), rows: String(rows) },
    Object.entries(terrain).map(([type, cells]) => entry('terrain', { type, at: cells.join() })),
  );
}

export function entriesOf(ruled: Ruled): Entry[] {
  const { draft, ruleSet } = ruled;
  const options = Object.entries(fitting(draft, ruleSet.options, draft.options));
  return [
    entry('report', { title: titleOf(draft) }),
    ...options.map(([name, value]) => entry('option', { name, value })),
    ...draft.modifiers.map((values) => entry('modifier', values)),
    ...(hasBoard(ruled) ? [boardEntry(draft)] : []),
    ...draft.sides.map((side) => sideEntry(ruled, side)),
  ];
}

export const filesOf = (kept: NonNullable<Draft['ruleFiles']>): Files =>
  new Map(
    Object.entries(kept).map(([path, text]) => [
      path,
      Uint8Array.from(text, (character) => character.charCodeAt(0)),
    ]),
  );

const keepFiles = (files: Files): Draft['ruleFiles'] =>
  Object.fromEntries(
    [...files].map(([path, bytes]) => [
      path,
      Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''),
    ]),
  );

function sideFrom(opening: Opening, side: Entry): DraftSide {
  const { id = '', name = '', player = '', ally, ...values } = side.values;
  const units = side.children.map((unit) => {
    const { id: key = '', name: called = '', at: cell, facing, ...rest } = unit.values;
    return { key, name: called, cell, facing, values: rest };
  });
  return { key: id, name, player, ally, edge: opening.edges[id], values, units };
}

/** `rules` are the house rules of the game that began so. */
export function draftFrom(opening: Opening, rules: Files): Draft {
  const all = (kind: Entry['kind']) => opening.entries.filter((one) => one.kind === kind);
  const files = new Map(rules);
  if (opening.rulesText) files.set(opening.rules, new TextEncoder().encode(opening.rulesText));
  const blank = newDraft(opening.rules);
  const [board] = all('board');
  const sides = all('side').map((side) => sideFrom(opening, side));
  while (sides.length < blank.sides.length) sides.push(newSide());
  return {
    ...blank,
    ruleFiles: files.size > 0 ? keepFiles(files) : undefined,
    title: opening.title ?? '',
    options: Object.fromEntries(
      all('option').map(({ values }) => [values.name ?? '', values.value ?? '']),
    ),
    modifiers: all('modifier').map(({ values }) => values),
    board: {
      grid: board?.values.grid,
      stagger: board?.values.stagger,
      columns: Number(board?.values.columns ?? blank.board.columns),
      rows: Number(board?.values.rows ?? blank.board.rows),
    },
    terrain: Object.fromEntries(
      (board?.children ?? []).map(({ values }) => [
        values.type ?? '',
        values.at?.split(', ') ?? [],
      ]),
    ),
    sides,
  };
}
