// What every part of the table's screen shares.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { RuleSet } from '../forms/rule-set';
import type { DiceWay, GameClient, GameView, Listed, Step, Unit } from '../game';
import type { Game } from '../store';

/** A dialog. It is plain data, so that it is still there after a reload. */
export type Opened =
  | { name: 'menu' | 'note' | 'options' | 'reinforce' | 'outcome' | 'key' }
  | { name: 'order'; type?: string }
  | { name: 'correct'; unit: string }
  | { name: 'correct-side'; side: string }
  | { name: 'mend'; listed: Listed; revision: number };

export interface Table {
  game: Game;
  view: GameView;
  client: GameClient;
  dice: DiceWay;
  /** Undefined while it loads. */
  ruleSet: RuleSet | undefined;
  /** Changes the game and shows what came of it. It rejects as the client does, and gives false if
   * another change was under way. */
  change: (work: () => Promise<Step>) => Promise<boolean>;
  /** The same for a tap outside any form: the panel tells of a refusal. */
  act: (work: () => Promise<Step>) => void;
  open: (dialog: Opened | undefined) => void;
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTableContext(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This belongs inside a table.');
  return table;
}

export const unitOf = (view: GameView, id: string | undefined): Unit | undefined =>
  view.units.find((unit) => unit.id === id);

export const colourOf = (view: GameView, side: string | undefined): string | undefined =>
  view.sides.find(({ id }) => id === side)?.colour;

export const mayAct = ({ status }: Unit): boolean => status === 'ready' || status === 'unfinished';
