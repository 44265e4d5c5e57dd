// The browser's database. A game and a file of house rules are kept alike, as a document: a head for
// lists, its own bytes, and the files attached to it, so that an entry rewrites only the first two.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Files } from '../engine/engine';

export type Kind = 'game' | 'rules';

export interface Summary {
  title: string;
  /** The title of the rule set that it is played under, or amends. */
  rules: string;
  /** The latest turn; 0 before the first. */
  turn: number;
}

export interface Head {
  id: string;
  kind: Kind;
  /** Its file's path, from which those of its house rules and photos are found. */
  name: string;
  revision: number;
  summary: Summary;
  /** When it was last saved, and when deleted, as from `Date.now()`. */
  changed: number;
  deleted?: number;
}

export interface Kept extends Head {
  bytes: Uint8Array;
  /** The house-rule files that it names, by path. */
  rules: Files;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  texts: { key: string; value: Uint8Array };
  rules: { key: string; value: Files };
  // Bytes, since Safari will not keep a Blob in a private window.
  photos: { key: [string, string]; value: { name: string; bytes: Uint8Array } };
  drafts: { key: string; value: Files };
}

const PARTS = ['heads', 'texts', 'rules', 'photos'] as const;
const STRICT = { durability: 'strict' } as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>('umpire', 1, {
    upgrade(made) {
      for (const part of [...PARTS, 'drafts'] as const) made.createObjectStore(part);
    },
    blocking() {
      database.close();
      connection = undefined;
    },
  });
  return database;
}

/** Safari drops the connection of a tab that has slept, so a failure gets one try on a new one. */
async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const used = (connection ??= connect());
  try {
    return await work(await used);
  } catch {
    used.then(
      (old) => {
        old.close();
      },
      () => undefined,
    );
    if (connection === used) connection = undefined;
    return work(await (connection ??= connect()));
  }
}

const photosOf = (id: string) => IDBKeyRange.bound([id], [id, []]);

export function headOf({ id, kind, name, revision, summary, changed, deleted }: Head): Head {
  return {
    id,
    kind,
    name,
    revision,
    summary,
    changed,
    ...(deleted === undefined ? {} : { deleted }),
  };
}

export const readHeads = (): Promise<Head[]> =>
  withDatabase((database) => database.getAll('heads'));

export const read = (id: string): Promise<Kept | undefined> =>
  withDatabase(async (database) => {
    const parts = database.transaction(PARTS);
    const [head, bytes, rules] = await Promise.all([
      parts.objectStore('heads').get(id),
      parts.objectStore('texts').get(id),
      parts.objectStore('rules').get(id),
      parts.done,
    ]);
    return head && bytes && { ...head, bytes, rules: rules ?? new Map() };
  });

export const readPhotos = (id: string): Promise<Files> =>
  withDatabase(async (database) => {
    const photos = await database.getAll('photos', photosOf(id));
    return new Map(photos.map(({ name, bytes }) => [name, bytes]));
  });

export interface Write {
  kept: Kept;
  /** The revision that this replaces; 0 for none. */
  base: number;
  hasNewRules: boolean;
  photos: Files;
}

/** All or nothing. False if what is there is not the revision that this was made from. */
export const write = ({ kept, base, hasNewRules, photos }: Write): Promise<boolean> =>
  withDatabase(async (database) => {
    const { id } = kept;
    const parts = database.transaction(PARTS, 'readwrite', STRICT);
    const put = async () => {
      const there = await parts.objectStore('heads').get(id);
      if (there && there.revision !== base) return false;
      await parts.objectStore('texts').put(kept.bytes, id);
      if (hasNewRules || !there) await parts.objectStore('rules').put(kept.rules, id);
      for (const [name, bytes] of photos)
        await parts.objectStore('photos').put({ name, bytes }, [id, name]);
      await parts.objectStore('heads').put(headOf(kept), id);
      return true;
    };
    const [isWritten] = await Promise.all([put(), parts.done]);
    return isWritten;
  });

/** Reads and writes a head in one step, so that another tab's save is not undone. */
export const changeHead = (id: string, change: (head: Head) => Head): Promise<void> =>
  withDatabase(async (database) => {
    const heads = database.transaction('heads', 'readwrite', STRICT);
    const changing = heads.store
      .get(id)
      .then((head) => head && heads.store.put(headOf(change(head)), id));
    await Promise.all([changing, heads.done]);
  });

export const erase = (id: string): Promise<void> =>
  withDatabase(async (database) => {
    const parts = database.transaction(PARTS, 'readwrite', STRICT);
    const removals = PARTS.map((part) =>
      parts.objectStore(part).delete(part === 'photos' ? photosOf(id) : id),
    );
    await Promise.all([...removals, parts.done]);
  });

export const readDraft = (key: string): Promise<Files | undefined> =>
  withDatabase((database) => database.get('drafts', key));

export const writeDraft = (key: string, files: Files): Promise<void> =>
  withDatabase(async (database) => {
    await (files.size > 0 ? database.put('drafts', files, key) : database.delete('drafts', key));
  });
