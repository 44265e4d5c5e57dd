// The fields of each kind of entry: those of the report's own form, and then the rule set's.
import type { Choice, Field, RuleSet } from '../forms/rule-set';
import type { Entry, GameView } from '../game';
import type { Option } from '../ui';

const named = (all: readonly { id: string; name: string }[]): Choice[] =>
  all.map(({ id, name }) => ({ value: id, label: name }));

export const namesFor =
  (view: GameView) =>
  ({ type }: Field): Option[] | undefined =>
    type === 'unit' ? named(view.units) : type === 'side' ? named(view.sides) : undefined;

const field = (
  id: string,
  label: string,
  type: Field['type'] = 'name',
  rest?: Partial<Field>,
): Field => ({ id, label, type, measured: false, ...rest });

export const sideField = field('side', 'Side', 'side');

export function cellField({ board }: GameView, id: string, label: string): Field[] {
  if (!board) return [];
  const cells = board.cells.map(({ name, ground }) => ({
    value: name,
    label: ground ? `${name} (${ground})` : name,
  }));
  cells.sort((a, b) => a.value.localeCompare(b.value, 'en', { numeric: true }));
  return [
    field(id, label, 'word', { choices: [{ value: 'off', label: 'Off the board' }, ...cells] }),
  ];
}

export const facingField = ({ board }: GameView): Field[] =>
  board ? [field('facing', 'Facing', 'word', { choices: board.facings })] : [];

export const placeFields = (view: GameView): Field[] => [
  ...cellField(view, 'at', 'Where it is'),
  ...facingField(view),
];

export const winnerField = (view: GameView): Field =>
  field('winner', 'Who won', 'word', {
    choices: [...named(view.sides), { value: 'draw', label: 'A draw' }],
    default: 'draw',
  });

/** What is not said is left as the game has it, and does not go back to the rules' default. */
export const unlessSaid = (fields: readonly Field[]): Field[] =>
  fields.map((each) => ({ ...each, default: undefined, lacks: 'worked_out' }));

/** For any entry but an order, a note or dice. */
export function fieldsOf({ kind, values }: Entry, view: GameView, rules: RuleSet): Field[] {
  const lasting = rules.unit.filter(({ given }) => given !== 'order');
  switch (kind) {
    case 'report':
      return [
        field('title', 'Title'),
        field('author', 'Told by'),
        field('date', 'Played on'),
        field('source', 'Source'),
      ];
    case 'option':
      return rules.options
        .filter(({ id }) => id === values.name)
        .map((option) => ({ ...option, id: 'value' }));
    case 'modifier':
      return [field('name', 'What it is for'), field('value', 'By how much', 'number')];
    case 'board':
      return [
        field('columns', 'Columns', 'number', { from: 1 }),
        field('rows', 'Rows', 'number', { from: 1 }),
      ];
    case 'terrain':
      return [
        field('type', 'Terrain'),
        field('at', 'Cells', 'name', { help: 'With commas between them.' }),
      ];
    case 'side':
      return [field('name', 'Name'), field('player', 'Player'), ...rules.side];
    case 'unit':
      return [field('name', 'Name'), ...placeFields(view), ...lasting];
    case 'turn':
      return [field('number', 'Turn', 'number', { from: 1 }), ...rules.turn];
    case 'state':
    case 'change':
      return unlessSaid(
        values.unit === undefined ? rules.side : [...placeFields(view), ...lasting],
      );
    case 'outcome':
      return [winnerField(view)];
    case 'roll':
      return [sideField];
    default:
      return [];
  }
}
