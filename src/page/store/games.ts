// The player's games. A game is the command line's own files: a report, house rules and photos.
import type { Files } from '../engine/engine';
import { useKept } from './changes';
import type { Head, Kept, Kind, Summary } from './database';
import * as documents from './documents';
import { fileStem, folderOf } from './file-names';
import { scalePhoto } from './photo';

export interface Game extends Head {
  report: Uint8Array;
  /** The house-rule files that the report names, by path. */
  rules: Files;
}

export interface GameChange {
  report?: Uint8Array;
  summary?: Summary;
  /** In place of those that it had. */
  rules?: Files;
  /** Besides those that it has. */
  photos?: Files;
}

export interface NewGame extends GameChange {
  report: Uint8Array;
  summary: Summary;
  /** The report's path. Without it, one is made from the title. */
  name?: string;
}

const asGame = ({ bytes, ...rest }: Kept): Game => ({ ...rest, report: bytes });

export const isSameRevision = (a: Head | null, b: Head | null): boolean =>
  a?.id === b?.id && a?.revision === b?.revision && a?.deleted === b?.deleted;

export const isSameList = (a: Head[], b: Head[]): boolean =>
  a.length === b.length && a.every((head, at) => isSameRevision(head, b[at] ?? null));

/** Saves at once, unless another tab has changed the game since `game` was had: then `saved` is
 * false, and the game given back is the other tab's. If the browser will not keep it, it is held in
 * memory and counts as saved, while `StorageNotice` tells the player. It never rejects. */
export async function saveGame(
  game: Game,
  change: GameChange,
): Promise<{ saved: boolean; game: Game }> {
  const { report, ...head } = game;
  const { saved, kept } = await documents.save(
    { ...head, bytes: report },
    { ...change, bytes: change.report ?? report },
  );
  return { saved, game: asGame(kept) };
}

export async function createGame(made: NewGame): Promise<Game> {
  const { report, summary } = made;
  const name = made.name ?? `${fileStem(summary.title, 'game')}.xml`;
  const id = documents.randomName(10);
  const blank: Game = {
    id,
    kind: 'game',
    name,
    revision: 0,
    changed: 0,
    summary,
    report,
    rules: new Map(),
  };
  return (await saveGame(blank, made)).game;
}

/** Null if there is no such game. One that is deleted has `deleted`. */
export async function loadGame(id: string): Promise<Game | null> {
  const kept = await documents.load(id);
  return kept?.kind === 'game' ? asGame(kept) : null;
}

/** The game as it is now, whichever tab changes it: undefined while it loads, null if there is none. */
export const useGame = (id: string): Game | null | undefined =>
  useKept(id, () => loadGame(id), isSameRevision);

/** The last played first, with those that are deleted. */
export const listGames = (): Promise<Head[]> => documents.list('game');
export const useGames = (): Head[] | undefined => useKept('games', listGames, isSameList);

async function listDeleted(kind: Kind): Promise<Head[]> {
  const heads = (await documents.list(kind)).filter((head) => head.deleted !== undefined);
  return heads.sort((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0));
}

/** Games or house rules, the last deleted first. */
export const useDeleted = (kind: Kind): Head[] | undefined =>
  useKept(kind, () => listDeleted(kind), isSameList);

/** What the engine needs: the report under `game.name`, and its house rules. */
export const gameFiles = (game: Game): Files => new Map([...game.rules, [game.name, game.report]]);

/** Scales a photo down and keeps it with the game. Gives its name, for a note. Rejects with a
 * sentence for the player if it is no picture. */
export async function addPhoto(game: Head, picture: Blob): Promise<string> {
  const { name, bytes } = await scalePhoto(picture);
  await documents.addPhotos(game.id, new Map([[folderOf(game.name) + name, bytes]]));
  return name;
}
