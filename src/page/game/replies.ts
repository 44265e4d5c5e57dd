// What the requests of src/request answer. Every `text`, `label` and `name` is fit to be shown; an
// `id` or a `value` is only to be sent back.
import type { Entry, EntryKind } from './entry';

export interface Finding {
  severity: 'note' | 'warning' | 'error';
  code: string;
  message: string;
  working?: string;
  notes: string[];
  /** The id of the unit that it is about. */
  subject?: string;
  /** What could not be read. */
  word?: string;
  /** The cell at fault. */
  cell?: string;
  file?: string;
  line?: number;
  column?: number;
}

export type Verdict = 'illegal' | 'wrong' | 'slip' | 'unchecked' | 'possible' | 'confirmed';

export interface Choice {
  value: string;
  label: string;
}

export interface Cell {
  name: string;
  /** Its centre. A cell is 100 across. */
  x: number;
  y: number;
  /** For a polygon's `points`. */
  outline: string;
  /** Its terrain in words; absent for open ground. */
  ground?: string;
}

export interface Facing extends Choice {
  /** In degrees clockwise from north. */
  bearing: number;
}

export interface Board {
  /** The ground, the counters and the arrows of the last order. */
  svg: string;
  /** That of the SVG, in which the cells are placed: x, y, width and height. */
  viewBox: [number, number, number, number];
  /** The key, as an SVG of its own. */
  key: string;
  grid: 'square' | 'hex';
  columns: number;
  rows: number;
  /** Row by row. */
  cells: Cell[];
  facings: Facing[];
}

export interface Side {
  id: string;
  name: string;
  player?: string;
  /** That of its counters, for CSS. */
  colour: string;
  /** "exhausted", "losses 4". */
  conditions: string[];
  /** It has lost, by the rules. */
  defeated: boolean;
  /** As a unit's. */
  values: Record<string, string>;
}

export interface Unit {
  id: string;
  name: string;
  /** Its side's id. */
  side?: string;
  /** What it is: "elite", "heavy horse". */
  traits: string[];
  /** How it stands: "square", "disorder 2". */
  conditions: string[];
  /** Absent if the rules do not count it, or it is not known. */
  strength?: number;
  fullStrength?: number;
  /** "3 of 4", "2 or 3". */
  strengthText?: string;
  cell?: string;
  facing?: string;
  /** "in D5, facing south", "off the board". */
  place?: string;
  /** Its go is now; it has acted and may do more; its go is to come; it has acted; it can do
   * nothing as things stand; it is off the board, and may come on; it is destroyed. */
  status: 'ready' | 'unfinished' | 'later' | 'acted' | 'idle' | 'reserve' | 'out';
  /** Its attributes that are known, by id, to fill a form for changing them. */
  values: Record<string, string>;
}

/** Something to be done for the game and not for a unit. Pass its entry to `give`. */
export interface Action {
  kind: 'turn' | 'initiative' | 'draw' | 'outcome';
  label: string;
  /** It is what the game is waiting for. At most one is. */
  due: boolean;
  /** An outcome has the winner by the rules, if there is one. Its `winner` is a side's id or "draw". */
  entry: Entry;
}

export interface Face {
  label: string;
  /** It is one of a plain six-sided die. */
  pips?: number;
  /** What joins it to the one before: "then", "+" or an arrow. */
  before?: string;
  /** It was thrown again. */
  replaced?: boolean;
  card?: boolean;
}

export interface Thrown {
  label: string;
  colour: string;
  faces: Face[];
}

/** One entry, told. */
export interface Told {
  kind: EntryKind;
  /** 0 before the first. */
  turn: number;
  /** A sentence, or a note's own words. */
  text: string;
  /** That of the side whose order it is. */
  colour?: string;
  rolls: Thrown[];
  /** Sentences: the facts, and each roll's working. */
  details: string[];
  verdict?: Verdict;
  findings: Finding[];
  /** A note's photo, by the name that `addPhoto` gave. */
  image?: string;
}

export interface GameView {
  title: string;
  /** The title of the rules. */
  rules: string;
  /** A built-in id, or the path of one of the game's files. Absent if the report carries its own. */
  rulesName?: string;
  /** Those that the report sets. */
  options: Record<string, string>;
  turn: number;
  stage: 'no-turn' | 'draw' | 'units' | 'turn-done' | 'ended';
  /** What the game is waiting for: "The French to act". */
  go: string;
  /** The id of the side whose go it is. */
  side?: string;
  /** "Artillery phase". */
  phase?: string;
  /** Unless it is `final`, the rules have decided it and the players may play on. */
  result?: { text: string; winner?: string; final: boolean };
  sides: Side[];
  units: Unit[];
  actions: Action[];
  board?: Board;
  /** The latest order and all since, or else the latest entry of play. */
  latest: Told[];
  /** What would be taken back, or put back; absent if nothing can be. */
  undo?: string;
  redo?: string;
}

export interface Harm {
  /** "Foy is hit". */
  text: string;
  /** From 0 to 1; as "33.3%"; and as "about 1 time in 3". */
  chance: number;
  percent: string;
  words: string;
  /** It befalls the side that gives the order. */
  own: boolean;
}

/** An order that may be given. Pass its entry to `give`, with any facts, `facing` or further roles. */
export interface Offer {
  /** The order's id, and its name: "Close combat". */
  order: string;
  label: string;
  /** False if it hangs on something that has yet to be asked. */
  sure: boolean;
  entry: Entry;
  /** The id of the unit at which it is aimed. */
  target?: string;
  /** Where it moves the unit: a cell, which may be its own, or "off". */
  cell?: string;
  /** Those to the enemy first. Empty if it can do none, or if that hangs on something unknown. */
  harms: Harm[];
}

/** Why an order may not be given. */
export interface Objection {
  order: string;
  label: string;
  findings: Finding[];
  /** To `give` all the same. The players are then asked whether to keep it. */
  entry: Entry;
}

export interface Offers {
  /** Those with a `cell`. */
  moves: Offer[];
  /** Those that may harm a `target` that is no friend, the nearest first. */
  attacks: Offer[];
  others: Offer[];
  /** For each kind of order of which there is no offer. */
  barred: Objection[];
}

/** An order as it would stand. */
export interface Preview {
  legal: boolean;
  findings: Finding[];
  harms: Harm[];
}

/** A die, or the kinds of card that are left. */
export interface Die {
  id: string;
  label: string;
  faces: Choice[];
  /** Its faces are just the numbers from 1 to 6. */
  pips: boolean;
}

export interface DiceWanted {
  /** "3 dice", "The French", "1 chit". */
  label: string;
  die: Die;
  count: number;
}

interface Asked {
  /** With no question mark. */
  text: string;
  detail?: string;
  /** The order in hand: "Foy fires at the Rifles". */
  order?: string;
  /** Its dice so far. */
  rolls: Thrown[];
}

/** Answer with `answerDice` or `throwForMe`. */
export interface DiceQuestion extends Asked {
  kind: 'dice';
  /** Who throws: a unit's name, and its side's colour. */
  who?: string;
  colour?: string;
  /** Cards or chits are drawn. */
  drawn: boolean;
  /** The modifiers and the scores: "+1 flank; hit on 5 or more". */
  needs?: string;
  dice: DiceWanted[];
}

/** Answer with `answer`. Any question may also be met with `takeBack`. */
export interface ChoiceQuestion extends Asked {
  kind: 'illegal' | 'option' | 'facing' | 'cell' | 'fact' | 'result';
  /** Why it is illegal. Its only answer is then to keep the order. */
  findings: Finding[];
  answers: (Choice & { meaning?: string })[];
  /** Where there are too many to list, any whole number in these bounds is an answer. */
  numbers?: { from: number; to: number };
  /** Any cell of the board is an answer too. */
  anyCell: boolean;
  /** The value of the likeliest answer. */
  usual?: string;
  /** `leaveOpen` will do. */
  mayStayOpen: boolean;
}

export type Question = DiceQuestion | ChoiceQuestion;

export interface News {
  kind: 'destroyed' | 'wiped-out' | 'defeated' | 'game-over';
  text: string;
}

/** An entry whose verdict or result a mend has changed. */
export interface Rejudged {
  number: string;
  turn: number;
  text: string;
  /** A verdict; or for what is no order, "in order", "queried" or "at fault". */
  was: string;
  is: string;
  findings: Finding[];
}

/** What came of giving, answering, mending or undoing. */
export interface Step {
  state: 'asks' | 'done' | 'taken-back';
  question?: Question;
  /** The entries that it has added or changed. */
  told: Told[];
  news: News[];
  /** Sentences: "Undone: ...", "This ends the other side's go ...". */
  remarks: string[];
  rejudged: Rejudged[];
}

export interface Listed extends Told {
  /** By which it is mended. It holds until the game changes. */
  number: string;
  entry: Entry;
  /** It comes before the first turn or order. */
  setup: boolean;
  /** The rolls that the entry gives, for mending them. `name` is that of a child, or absent for
   * the entry's own dice. Faces go in the value `field`, joined by `separator`. */
  dice: {
    name?: string;
    label: string;
    field: string;
    separator: string;
    die?: Die;
    faces: string[];
  }[];
}
