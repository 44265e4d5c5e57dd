// Saving without loss. What the browser will not take is held in memory, and tried again.
import type { Files } from '../engine/engine';
import { tellAllTabs, tellThisTab } from './changes';
import * as database from './database';
import type { Head, Kept, Kind, Summary, Write } from './database';

export type Trouble = 'refused' | 'full';

export interface Change {
  bytes?: Uint8Array;
  summary?: Summary;
  /** In place of those that it had. */
  rules?: Files;
  /** Besides those that it has. */
  photos?: Files;
}

const NO_FILES: Files = new Map();
const held = new Map<string, Write>();
let writeTrouble: Trouble = 'refused';
let isUnreadable = false;
let hasAskedToPersist = false;
let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that each sees what the last has left in memory. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

async function readOr<T>(reading: Promise<T>, otherwise: T): Promise<T> {
  const [outcome] = await Promise.allSettled([reading]);
  if (isUnreadable !== (outcome.status === 'rejected')) {
    isUnreadable = !isUnreadable;
    tellThisTab();
  }
  return outcome.status === 'fulfilled' ? outcome.value : otherwise;
}

export function randomName(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 32).toString(32),
  ).join('');
}

/** What stops things being kept, and the documents that closing this tab would lose. */
export function trouble(): { trouble: Trouble; unsaved: Head[] } | undefined {
  const unsaved = [...held.values()]
    .map(({ kept }) => kept)
    .filter((kept) => kept.deleted === undefined);
  if (isUnreadable) return { trouble: 'refused', unsaved };
  return unsaved.length > 0 ? { trouble: writeTrouble, unsaved } : undefined;
}

const current = async (id: string) => held.get(id)?.kept ?? readOr(database.read(id), undefined);

export const load = (id: string): Promise<Kept | undefined> => inTurn(() => current(id));

export const loadPhotos = (id: string): Promise<Files> =>
  inTurn(
    async () =>
      new Map([
        ...(await readOr(database.readPhotos(id), NO_FILES)),
        ...(held.get(id)?.photos ?? NO_FILES),
      ]),
  );

/** The latest first, with those that are deleted. */
export const list = (kind: Kind): Promise<Head[]> =>
  inTurn(async () => {
    const heads = new Map((await readOr(database.readHeads(), [])).map((head) => [head.id, head]));
    for (const [id, { kept }] of held) heads.set(id, database.headOf(kept));
    return [...heads.values()]
      .filter((head) => head.kind === kind)
      .sort((a, b) => b.changed - a.changed);
  });

/** Another tab went on from the same point while this was held, so both are kept. */
async function writeAsCopy({ kept, photos }: Write): Promise<void> {
  const mark = randomName(4);
  const name = kept.kind === 'rules' ? kept.name.replace(/(\.xml)?$/, `-${mark}.xml`) : kept.name;
  const id = kept.kind === 'rules' ? `rules/${name}` : kept.id + mark;
  const summary = { ...kept.summary, title: `${kept.summary.title} (from another tab)` };
  await database.write({
    kept: { ...kept, id, name, summary },
    base: 0,
    hasNewRules: true,
    photos: new Map([...(await database.readPhotos(kept.id)), ...photos]),
  });
  // The two may have come to the same number, and what was held must not pass for what is stored.
  await database.changeHead(kept.id, (head) => ({
    ...head,
    revision: Math.max(head.revision, kept.revision) + 1,
  }));
}

/** False if another tab was first. */
async function commit(write: Write): Promise<boolean> {
  const { id } = write.kept;
  let isWritten = true;
  try {
    const isAccepted = await database.write(write);
    if (!isAccepted && held.has(id)) await writeAsCopy(write);
    isWritten = isAccepted;
    held.delete(id);
    // Some browsers cannot be asked, and the game is kept all the same.
    askToPersist().catch(() => undefined);
  } catch (error) {
    writeTrouble =
      error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused';
    held.set(id, write);
  }
  tellAllTabs(id);
  return isWritten;
}

/** Otherwise a browser that is short of room may clear the games unasked. */
async function askToPersist(): Promise<void> {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  await navigator.storage.persist();
}

async function saveNow(
  from: Kept,
  change: Change,
  step: number,
): Promise<{ saved: boolean; kept: Kept }> {
  const waiting = held.get(from.id);
  if (waiting && waiting.kept.revision !== from.revision)
    return { saved: false, kept: waiting.kept };
  const kept: Kept = {
    id: from.id,
    kind: from.kind,
    name: from.name,
    revision: from.revision + step,
    changed: Date.now(),
    summary: change.summary ?? from.summary,
    bytes: change.bytes ?? from.bytes,
    rules: change.rules ?? from.rules,
  };
  const saved = await commit({
    kept,
    base: waiting?.base ?? from.revision,
    hasNewRules: change.rules !== undefined || waiting?.hasNewRules === true,
    photos: new Map([...(waiting?.photos ?? NO_FILES), ...(change.photos ?? NO_FILES)]),
  });
  return { saved, kept: saved ? kept : ((await current(from.id)) ?? from) };
}

/** Unless `from` is out of date: then nothing changes, and `kept` is the latest. Saving what was
 * deleted brings it back. It never rejects. */
export const save = (from: Kept, change: Change) => inTurn(() => saveNow(from, change, 1));

/** Photos are only ever added, so they need no revision of their own. */
export const addPhotos = (id: string, photos: Files): Promise<void> =>
  inTurn(async () => {
    let from = await current(id);
    while (from && !(await saveNow(from, { photos }, 0)).saved) from = await current(id);
  });

async function retry(): Promise<void> {
  for (const write of [...held.values()]) if (write.kept.deleted === undefined) await commit(write);
}

export const tryAgain = (): Promise<void> => inTurn(retry);

/** False if the browser would not do it. */
function mark(id: string, deleted: number | undefined): Promise<boolean> {
  const marked = (head: Head): Head => {
    const copy = database.headOf(head);
    delete copy.deleted;
    return deleted === undefined ? copy : { ...copy, deleted };
  };
  return inTurn(async () => {
    const waiting = held.get(id);
    if (waiting)
      waiting.kept = {
        ...marked(waiting.kept),
        bytes: waiting.kept.bytes,
        rules: waiting.kept.rules,
      };
    const isDone = await database.changeHead(id, marked).then(
      () => true,
      () => waiting !== undefined,
    );
    tellAllTabs(id);
    return isDone;
  });
}

export const remove = (id: string) => mark(id, Date.now());
export const restore = (id: string) => mark(id, undefined);

/** For good. It need not be among the deleted yet, since a full browser may refuse even to mark it. */
export const erase = (id: string): Promise<boolean> =>
  inTurn(async () => {
    const wasHeld = held.delete(id);
    const isDone = await database.erase(id).then(
      () => true,
      () => wasHeld,
    );
    await retry();
    tellAllTabs(id);
    return isDone;
  });

addEventListener('beforeunload', (event) => {
  if (trouble()?.unsaved.length) event.preventDefault();
});
