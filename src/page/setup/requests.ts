// The requests of src/request/setup, and what they answer.
import type { Files, RunOptions } from '../engine/engine';
import { entryWords, request, type Board, type Entry, type Finding } from '../game';

export interface Shape {
  label: string;
  grid: string;
  /** The usual way of shifting its lines of hexes, and the other. None for squares. */
  staggers: string[];
  svg: string;
}

export interface Terrain {
  id: string;
  label: string;
  /** Absent if the rules give it none. */
  effect?: string;
  help?: string;
  svg: string;
}

export interface Kind {
  value: string;
  label: string;
  /** It joins another unit by standing in its cell. */
  leads: boolean;
}

/** What a game under some rules may be made of. */
export interface Palette {
  shapes: Shape[];
  /** A picture of open ground. */
  open: string;
  terrains: Terrain[];
  edges: string[];
  /** The side's attribute that names its edge, if the rules have one. */
  edgeAttribute?: string;
  /** Friends may share a cell. */
  stacking: boolean;
  /** The unit's attribute whose values are `kinds`. */
  kindAttribute?: string;
  kinds: Kind[];
}

export interface Place {
  key: string;
  cell?: string;
  facing?: string;
}

export interface Problem {
  finding: Finding;
  part?: Entry['kind'];
  /** A side's or a unit's key, or an option's id. */
  key?: string;
  field?: string;
}

/** A draft as the engine finds it. */
export interface Written {
  report: string;
  ruleFiles: string[];
  board?: Board;
  sides: { key: string; colour: string }[];
  units: (Place & { svg: string; leads: boolean; strength?: number })[];
  problems: Problem[];
}

/** How a report begins. */
export interface Opening {
  title?: string;
  rules: string;
  /** What the file `rules` is to hold, where the report carried its rules inside it. */
  rulesText?: string;
  entries: Entry[];
  /** By side. */
  edges: Record<string, string | undefined>;
}

export interface Rules {
  name: string;
  files: Files;
}

export const askPalette = ({ name, files }: Rules, options: RunOptions): Promise<Palette> =>
  request(['palette', `rules=${name}`], files, options);

export const askToWrite = (
  { name, files }: Rules,
  entries: Entry[],
  options: RunOptions,
): Promise<Written> =>
  request(['set-up', `rules=${name}`, ...entryWords(...entries)], files, options);

export async function askToLineUp(
  { name, files }: Rules,
  entries: Entry[],
  side: { key: string; edge: string },
  options: RunOptions,
): Promise<Place[]> {
  const words = ['line-up', `rules=${name}`, `side=${side.key}`, `edge=${side.edge}`];
  return (await request<{ units: Place[] }>([...words, ...entryWords(...entries)], files, options))
    .units;
}

export const askOpening = (report: string, files: Files, options: RunOptions): Promise<Opening> =>
  request(['set-up-of', `file=${report}`], files, options);
