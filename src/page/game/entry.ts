// An entry of a report as plain data. The C reads and writes the report itself.

export type EntryKind =
  | 'report'
  | 'option'
  | 'modifier'
  | 'board'
  | 'terrain'
  | 'side'
  | 'unit'
  | 'turn'
  | 'order'
  | 'roll'
  | 'result'
  | 'state'
  | 'change'
  | 'outcome'
  | 'note';

export interface Entry {
  kind: EntryKind;
  /** By the names that a report gives them: `type`, `unit`, `target`, `to`, `target.cover`. */
  values: Readonly<Record<string, string>>;
  /** A note's or an outcome's words. */
  text?: string;
  /** An order's rolls and results, or a roll's modifiers. */
  children: readonly Entry[];
}

type Given = Readonly<Record<string, string | undefined>>;

/** Values that are undefined or empty are left out. */
export function entry(
  kind: EntryKind,
  values: Given = {},
  inside: readonly Entry[] | string = [],
): Entry {
  const said = Object.entries(values).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const made: Entry = {
    kind,
    values: Object.fromEntries(said),
    children: typeof inside === 'string' ? [] : inside,
  };
  return typeof inside === 'string' && inside !== '' ? { ...made, text: inside } : made;
}

/** With more values, or with fewer where they are undefined. */
export const withValues = (old: Entry, values: Given): Entry =>
  entry(old.kind, { ...old.values, ...values }, old.text ?? old.children);

/** The order with a modifier of the players' own on one of its rolls. */
export function withHouseModifier(order: Entry, roll: string, name: string, value: number): Entry {
  const modifier = entry('modifier', { name, value: String(value), house: 'yes' });
  const isIt = (child: Entry) => child.kind === 'roll' && child.values.name === roll;
  const children = order.children.some(isIt)
    ? order.children
    : [entry('roll', { name: roll }), ...order.children];
  return {
    ...order,
    children: children.map((child) =>
      isIt(child) ? { ...child, children: [...child.children, modifier] } : child,
    ),
  };
}

/** As `request_entries` in src/request/request.h reads them. They must end the request. */
export const entryWords = (...entries: readonly Entry[]): string[] =>
  entries.flatMap(({ kind, values, text, children }) => [
    `<${kind}`,
    ...Object.entries(values).map(([name, value]) => `${name}=${value}`),
    ...(text === undefined ? [] : [`:${text}`]),
    ...entryWords(...children),
    '>',
  ]);
