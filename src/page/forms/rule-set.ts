// A rule set as forms need it: the answers to the requests "rule-sets" and "form".

/** What every part of a rule set has. Only `id` is not fit to be shown. */
export interface Labelled {
  /** As a report writes it. */
  id: string;
  label: string;
  help?: string;
  /** Where the rule book has it, ready to show: "p. 12". */
  page?: string;
}

export interface Choice {
  value: string;
  label: string;
}

/** A unit, a side and a name are given by name. */
export type FieldType = 'yes_no' | 'number' | 'word' | 'name' | 'unit' | 'side';

/** Something that a report can state. Its values are strings, as a report writes them. */
export interface Field extends Labelled {
  type: FieldType;
  /** For yes or no, and for a word. */
  choices?: Choice[];
  /** For a number. Either is absent where there is no bound. */
  from?: number;
  to?: number;
  /** Absent where the rules give none, or work it out. */
  default?: string;
  /** Why there is no `default`. */
  lacks?: 'open' | 'not_public' | 'worked_out';
  /** It follows from the rest, unless it is stated. */
  follows?: boolean;
  /** A board tells it, so that a game on one need not ask. */
  measured: boolean;
}

/** An attribute of a unit, a side or the turn. */
export interface Attribute extends Field {
  /** Given when mustering; a state of play; or said anew for each order. */
  given: 'setup' | 'play' | 'order';
}

/** A modifier that a fact brings to a roll. */
export interface Brought {
  roll: string;
  modifier: string;
  /** The value of the fact that brings it, if just one does. */
  when?: string;
  /** "+1" or "−2", where that is fixed. */
  amount?: string;
}

/** A fact or attribute that an order reads. Its id is "flank", "target.cover" or "unit.side.sp". */
export interface Fact extends Field {
  /** Whose it is: "unit", "target", "unit.side", "turn". Absent for a fact of the order. */
  owner?: string;
  /** "The target", "The unit's side". */
  ownerLabel?: string;
  /** The role from which its owner is reached. */
  role?: string;
  /** Its id among its owner's attributes. */
  attribute?: string;
  /** It bears on the dice or results; only on whether the order is allowed; or only on what follows. */
  bears: 'results' | 'legality' | 'consequences';
  brings: Brought[];
}

export interface Role extends Labelled {
  many: boolean;
  optional: boolean;
  /** It is on the side of the unit that acts. */
  friendly: boolean;
}

/** A die, or the kinds of card in a deck. */
export interface Die {
  id: string;
  label: string;
  faces: Choice[];
  /** Its faces are just the numbers from 1 to 6. */
  pips: boolean;
}

export interface Modifier extends Labelled {
  /** "+1" or "−2", where that is fixed. */
  amount?: string;
}

export interface Roll extends Labelled {
  /** The dice that it may be made with: mostly just one. */
  dice: Die[];
  /** How many are thrown. Absent where that depends on the situation. */
  count?: number;
  /** It takes cards or chits, and not dice. */
  drawn: boolean;
  /** Some of its dice may be thrown again, or explode. */
  again: boolean;
  /** Its dice are added up, and not counted or picked. */
  summed: boolean;
  /** It is made whatever the situation and the other dice. */
  always: boolean;
  /** The role whose side throws it. */
  by: string;
  modifiers: Modifier[];
  /** The higher-scoring result, in words, where there are just two. */
  above?: string;
  /** The id of the result that it decides. */
  result?: string;
}

export interface Result extends Field {
  /** The role that it happens to. */
  about?: string;
}

export interface Order extends Labelled {
  verb?: string;
  /** On a board, its `to` and `facing` say where its unit goes. */
  moves: boolean;
  roles: Role[];
  /** Just those that it reads under the options. */
  facts: Fact[];
  /** The ids of the options that it reads. */
  options: string[];
  rolls: Roll[];
  results: Result[];
}

export interface RuleSetSummary {
  id: string;
  title: string;
  author?: string;
  source?: string;
  about?: string;
}

export interface RuleSet extends RuleSetSummary {
  /** It has rules for playing on a board. */
  board: boolean;
  options: Field[];
  unit: Attribute[];
  side: Attribute[];
  turn: Attribute[];
  orders: Order[];
}

/** By id. What is absent has not been said. */
export type Values = Readonly<Record<string, string>>;

/** Rules as a player picks them. It is plain data, so it can be kept across a reload. */
export interface RulesChoice {
  /** A built-in rule set's id, or the file name of house rules in the store. */
  name: string;
  options: Values;
  /** An option that is not given may be anything, and does not have its default. */
  unsaid?: boolean;
}

/** A copy with that value changed, or taken out if it is undefined. */
export function withValue(values: Values, id: string, value: string | undefined): Values {
  const rest = Object.entries(values).filter(([other]) => other !== id);
  return Object.fromEntries(value === undefined ? rest : [...rest, [id, value]]);
}
