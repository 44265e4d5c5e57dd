// The player's library of house rules, by file name. A game has its own copy of those that it names,
// so editing the library never changes a game's verdicts.
import type { Files } from '../engine/engine';
import { useKept } from './changes';
import type { Head, Kept } from './database';
import * as documents from './documents';
import { fileStem } from './file-names';
import { isSameList, isSameRevision } from './games';

/** Its `summary.rules` is the title of the rule set that it amends, and `rules` has any other files
 * that it names. */
export type HouseRules = Kept;

export interface HouseRulesChange {
  bytes: Uint8Array;
  title?: string;
  /** The title of the rule set that it amends. */
  amends?: string;
  rules?: Files;
}

const idOf = (name: string) => `rules/${name}`;

/** As `saveGame`: if another tab was first, `saved` is false and `file` is that tab's. */
export async function saveHouseRules(
  file: HouseRules,
  change: HouseRulesChange,
): Promise<{ saved: boolean; file: HouseRules }> {
  const summary = {
    title: change.title ?? file.summary.title,
    rules: change.amends ?? file.summary.rules,
    turn: 0,
  };
  const { saved, kept } = await documents.save(file, { ...change, summary });
  return { saved, file: kept };
}

/** Replaces nothing: a name that is taken gains a number. Without `name`, one is made from the title. */
export async function createHouseRules(
  made: HouseRulesChange & { title: string; name?: string },
): Promise<HouseRules> {
  const wanted = made.name ?? `${fileStem(made.title, 'house-rules')}.xml`;
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : wanted.replace(/(\.xml)?$/i, `-${String(number)}.xml`);
    const summary = { title: made.title, rules: '', turn: 0 };
    const { saved, file } = await saveHouseRules(
      {
        id: idOf(name),
        kind: 'rules',
        name,
        revision: 0,
        changed: 0,
        summary,
        bytes: made.bytes,
        rules: new Map(),
      },
      made,
    );
    if (saved) return file;
  }
}

export const loadHouseRules = async (name: string): Promise<HouseRules | null> =>
  (await documents.load(idOf(name))) ?? null;

/** Undefined while it loads, null if there is none. */
export const useHouseRules = (name: string): HouseRules | null | undefined =>
  useKept(name, () => loadHouseRules(name), isSameRevision);

/** The last changed first, less those that are deleted. */
export const listLibrary = async (): Promise<Head[]> =>
  (await documents.list('rules')).filter((head) => head.deleted === undefined);
export const useLibrary = (): Head[] | undefined => useKept('library', listLibrary, isSameList);

/** What the engine needs to load it, under `file.name`. */
export const houseRulesFiles = (file: HouseRules): Files =>
  new Map([...file.rules, [file.name, file.bytes]]);

/** Every file of the library, since one may extend another. */
export async function libraryFiles(): Promise<Files> {
  const loaded = await Promise.all((await listLibrary()).map((head) => loadHouseRules(head.name)));
  const files = loaded.filter((file) => file !== null);
  return new Map([
    ...files.flatMap((file) => [...file.rules]),
    ...files.map((file) => [file.name, file.bytes] as const),
  ]);
}
