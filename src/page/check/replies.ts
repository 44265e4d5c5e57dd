// What the requests "check" and "incident" answer. See src/request/check.
import type { Tone } from '../ui';

export type VerdictName = 'illegal' | 'wrong' | 'slip' | 'unchecked' | 'possible' | 'confirmed';

export interface SourceLine {
  number: number;
  text: string;
  /** On the finding's own line: the rest of it, from the spot. */
  marked?: string;
}

export interface ListedFinding {
  message: string;
  /** The working, the rule and its page, and what would have made it right. */
  notes: string[];
  /** The earlier order that it follows from. */
  earlier?: string;
  file?: string;
  line?: number;
  source: SourceLine[];
}

/** An order, or anything else of which the umpire has something to say. */
export interface Listed {
  tone: Tone;
  label?: string;
  turn?: number;
  /** Its number among the report's orders. */
  order?: number;
  line?: number;
  what?: string;
  /** Why it is not confirmed. */
  doubt?: string;
  /** The facts, the dice and the working. */
  details: string[];
  findings: ListedFinding[];
  /** SVG. */
  map?: string;
}

export type ListName = 'unread' | 'mistakes' | 'doubts' | 'remarks';

/** Each list has only some of its `count` items. */
export interface Checked extends Record<ListName, { items: Listed[]; count: number }> {
  /** "7 mistakes", and then the rest of the summary. */
  headline: string;
  rest: string;
  tone: Tone;
  /** All of it could be read. */
  whole: boolean;
  verdicts: Record<VerdictName, number>;
  title?: string;
  byline?: string;
  untested: string[];
}

/** Something unsaid that would help to settle an incident. */
export interface Blank {
  kind: 'role' | 'option' | 'fact' | 'roll';
  id: string;
}

export type Supposing = 'roles' | 'dice';

export interface IncidentVerdict {
  verdict: VerdictName;
  sentence: string;
  /** The rest holds only if nobody else took part, or if those were all the dice. */
  supposing?: Supposing;
  /** Whether it was allowed could not be fully tested. */
  untested: boolean;
  listed: Listed;
  /** Of each roll of which something is said, and that has no finding to give it. */
  working: string[];
  /** What the rules give. */
  gives: { id: string; value?: string; words: string }[];
  blanks: Blank[];
  report: string;
}
