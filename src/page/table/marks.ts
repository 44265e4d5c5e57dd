// What is picked out on the map and in the roster.
import type { CellMark } from '../board';
import type { GameView, Offer, Offers, Question } from '../game';
import { mayAct, unitOf } from './context';
import type { Selection } from './selection';

/** Short enough for a cell. What is not certain is never rounded to look so. */
export function chiefChance({ harms }: Pick<Offer, 'harms'>): string | undefined {
  const chance = harms.find((harm) => !harm.own)?.chance;
  if (chance === undefined) return undefined;
  const percent = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.max(1, Math.min(99, percent)) : percent}%`;
}

export function marksOf(
  view: GameView,
  question: Question | undefined,
  selection: Selection | undefined,
  offers: Offers | undefined,
): Map<string, CellMark> {
  const marks = new Map<string, CellMark>();
  const mark = (cell: string | undefined, { says, ...rest }: CellMark) => {
    if (cell === undefined) return;
    const old = marks.get(cell);
    marks.set(cell, { ...old, ...rest, says: [old?.says, says].filter(Boolean).join(', ') });
  };
  for (const unit of view.units.filter(({ status }) => status !== 'out')) {
    const side = view.sides.find(({ id }) => id === unit.side)?.name;
    mark(unit.cell, { says: side ? `${unit.name} (${side})` : unit.name });
    if (!question && !selection && mayAct(unit))
      mark(unit.cell, { look: 'ready', says: 'may act' });
  }
  if (question && selection) {
    mark(unitOf(view, selection.unit)?.cell, { look: 'chosen' });
    if (selection.aim?.other !== undefined) mark(selection.aim.cell, { look: 'attack' });
  }
  if (question?.kind === 'cell')
    for (const { value } of question.answers) mark(value, { look: 'pick', says: 'may be chosen' });
  if (question || !selection) return marks;

  const { aim } = selection;
  const home = unitOf(view, selection.unit)?.cell;
  const isShown = (cell: string | undefined) =>
    cell !== home &&
    (aim?.cell === undefined ||
      aim.cell === cell ||
      aim.candidates.every((candidate) => candidate.findings));
  for (const cell of new Set(offers?.moves.map((move) => move.cell)))
    if (isShown(cell)) mark(cell, { look: 'move', says: 'may move here' });
  for (const attack of offers?.attacks ?? []) {
    const cell = unitOf(view, attack.target)?.cell;
    if (!isShown(cell) || (cell !== undefined && marks.get(cell)?.look === 'attack')) continue;
    const label = aim?.entry ? undefined : chiefChance(attack);
    mark(cell, {
      look: 'attack',
      label,
      says: ['may be attacked', label].filter(Boolean).join(' '),
    });
  }
  if (aim?.candidates.every((candidate) => candidate.findings)) mark(aim.cell, { look: 'barred' });
  mark(home, { look: 'chosen', says: 'in hand' });
  return marks;
}
