// Small pieces of the set-up's own wording.
import type { Field, Values } from '../forms/rule-set';

/** "Elite", "Stands 3", for each value that is not the usual one. */
export const unusual = (
  fields: readonly Field[],
  values: Values,
  nameOf: (key: string) => string | undefined,
): string[] =>
  fields.flatMap(({ id, label, type, choices, default: usual }) => {
    const value = values[id];
    if (value === undefined || value === usual) return [];
    const shown = choices?.find((choice) => choice.value === value)?.label;
    if (type === 'word' && shown) return [shown];
    if (type === 'yes_no' && value === 'yes') return [label];
    return [
      `${label} ${(type === 'unit' || type === 'side' ? nameOf(value) : shown?.toLowerCase()) ?? value}`,
    ];
  });
