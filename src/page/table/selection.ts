// The unit in hand, what it is aimed at, and what a tap does to those.
import type { Entry, GameClient, GameView, Objection, Offer, Offers, Unit } from '../game';
import { mayAct, unitOf } from './context';

/** An order that a tap may have meant. */
export type Candidate = Pick<Offer, 'order' | 'label' | 'entry'> &
  Partial<Pick<Offer, 'harms' | 'target' | 'cell'> & Pick<Objection, 'findings'>>;

export interface Aim {
  /** None if no kind of order could be aimed there. */
  candidates: Candidate[];
  chosen: number;
  /** The chosen one, once the player has changed it. */
  entry?: Entry;
  cell?: string;
  /** Another unit that the tap may have been meant to pick up. */
  other?: string;
}

export interface Selection {
  unit: string;
  /** How it is to face after a move. */
  facing?: string;
  aim?: Aim;
}

export const unitsIn = (view: GameView, cell: string | undefined): Unit[] =>
  view.units
    .filter((unit) => cell !== undefined && unit.cell === cell && unit.status !== 'out')
    .sort((a, b) => Number(mayAct(b)) - Number(mayAct(a)));

/** It is in reserve, or nobody has said where it is, so a tap on a cell puts it there. */
export const isUnplaced = ({ cell, status }: Unit, { board }: GameView): boolean =>
  board !== undefined && cell === undefined && status !== 'out';

/** A cell with the units in it, or a unit of the roster. */
export interface Tapped {
  cell?: string;
  units: Unit[];
}

export async function afterTap(
  view: GameView,
  client: GameClient,
  old: Selection | undefined,
  offersOf: (unit: string) => Promise<Offers>,
  { cell, units }: Tapped,
): Promise<Selection | undefined> {
  const held = unitOf(view, old?.unit);
  const [first] = units;
  const pickUp = (unit: Unit | undefined) => unit && { unit: unit.id };
  if (!old || !held) return pickUp(first);
  const place = units.indexOf(held);
  if (place >= 0) return pickUp(old.aim ? held : units[place + 1]);

  const offers = await offersOf(held.id);
  const aimAt = (candidates: Candidate[]): Selection => ({
    ...old,
    aim: { candidates, chosen: 0, cell: cell ?? first?.cell, other: first?.id },
  });
  const offered = [
    ...offers.attacks.filter(({ target }) => units.some(({ id }) => id === target)),
    ...offers.moves.filter((move) => move.cell === cell),
  ];
  // In passing from one friend to the next, picking up is far likelier than joining.
  const isFriend = first !== undefined && held.side !== undefined && first.side === held.side;
  if (isFriend && (mayAct(first) || offered.length === 0)) return pickUp(first);
  if (offered.length > 0) return aimAt(offered);
  if (first && (held.status === 'out' || (mayAct(first) && held.status !== 'ready')))
    return pickUp(first);
  if (first)
    return aimAt([
      ...(await client.whyNot(held.id, { target: first.id })),
      ...offers.others.filter(({ target }) => target === first.id),
    ]);
  return cell === undefined ? old : aimAt(await client.whyNot(held.id, { cell }));
}
