// Sorts out the files that a player brings, and gathers with each report the files that it names.
import type { Files, RunOptions } from '../engine/engine';
import type { Finding } from '../game/replies';
import { Refusal } from '../game/request';
import { fileStem, folderOf, nameOf, photoPath, tidyPath } from '../store/file-names';
import { identify, plainText, type Identity } from './identify';
import { startsWith, unpack, type Refused } from './unpack';

export { droppedFiles, type Refused } from './unpack';

/** A report or house rules. */
export interface Brought {
  /** Its path among the files that were brought. */
  source: string;
  /** Its path in `files`. */
  name: string;
  /** UTF-8, whatever form it came in. */
  bytes: Uint8Array;
  title: string;
  rulesTitle: string;
  turn: number;
  /** The house rules that it names; `files` has itself too, as the engine needs. */
  rules: Files;
  files: Files;
  photos: Files;
  /** The name of a house-rule file without which it cannot be read. */
  missing?: string;
  missingPhotos: string[];
  /** What else stops it from being read. */
  problem?: Finding;
}

export interface Intake {
  /** All that was brought. Give it back to `takeIn` with whatever was missing. */
  files: Files;
  reports: Brought[];
  /** Only those that nothing else names. */
  houseRules: Brought[];
  notes: { name: string; bytes: Uint8Array }[];
  refused: Refused[];
}

const MOST_FOLDERS_UP = 8;

export function pictureType(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, '\xff\xd8\xff')) return 'image/jpeg';
  if (startsWith(bytes, '\x89PNG')) return 'image/png';
  if (startsWith(bytes, 'GIF8')) return 'image/gif';
  return startsWith(bytes, 'RIFF') && startsWith(bytes, 'WEBP', 8) ? 'image/webp' : undefined;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return !bytes.includes(0);
  } catch {
    return false;
  }
}

/** The last part of a path from any system. */
export const bareName = (path: string): string => path.split(/[/\\]/).at(-1) ?? path;

const likeness = (path: string) =>
  bareName(path)
    .normalize()
    .toLowerCase()
    .replace(/\.xml$/, '');

/** Files that are picked one by one lose their folders, so the name alone may have to do. Another
 * zip's file of that name would be another game's, and so would one of several in this zip. */
function find(brought: Files, source: string, wanted: string): string | undefined {
  const path = tidyPath(folderOf(source) + wanted).normalize();
  if (brought.has(path) && path !== source) return path;
  const alike = [...brought.keys()].filter(
    (other) => other !== source && likeness(other) === likeness(wanted),
  );
  const near = alike.filter((other) => other.startsWith(source.replace(/\/.*/s, '/')));
  return alike.find((other) => !other.includes('/')) ?? (near.length === 1 ? near[0] : undefined);
}

/** One that any disk and any command will take. */
function usableName(source: string, kind: string): string {
  const stem = nameOf(source)
    .replace(/\.gz$/i, '')
    .replace(/\.\w{1,5}$/, '');
  return `${/^[\p{L}\p{N}][\p{L}\p{N} ._()-]{0,80}$/u.test(stem) ? stem : fileStem(stem, kind)}.xml`;
}

function gatherPhotos(brought: Files, source: string, name: string, named: string[]) {
  const photos = new Map<string, Uint8Array>();
  const missingPhotos: string[] = [];
  for (const photo of new Set(named)) {
    const path = photoPath(name, photo);
    if (path === undefined) continue;
    const found = find(brought, source, photo) ?? '';
    const bytes = brought.get(found);
    if (bytes && pictureType(bytes)) photos.set(path, bytes);
    else missingPhotos.push(photo);
  }
  return { photos, missingPhotos };
}

/** The engine names each file that it lacks, so it is asked again until it has them all. */
async function gather(
  brought: Files,
  source: string,
  bytes: Uint8Array,
  first: Identity,
  used: Set<string>,
  options?: RunOptions,
): Promise<Brought> {
  let name = usableName(source, first.is);
  let rules = new Map<string, Uint8Array>();
  let identity = first;
  let missing: string | undefined;
  const files = () => new Map([...rules, [name, bytes]]);
  while (identity.missing !== undefined && !identity.missing.startsWith('/')) {
    const wanted = tidyPath(identity.missing);
    const depth = name.split('/').length - 1;
    if (wanted.startsWith('../') && depth < MOST_FOLDERS_UP) {
      const folder =
        source
          .split('/')
          .at(-2 - depth)
          ?.replace(/\.zip$/i, '') ?? first.is;
      name = `${folder}/${name}`;
      rules = new Map([...rules].map(([path, content]) => [`${folder}/${path}`, content]));
    } else {
      if (wanted.startsWith('../') || files().has(wanted)) break;
      const found = find(brought, source, '../'.repeat(depth) + wanted) ?? '';
      const content = brought.get(found);
      if (!content) {
        missing = bareName(wanted);
        break;
      }
      used.add(found);
      rules.set(wanted, content);
    }
    identity = await identify(name, files(), options);
  }
  return {
    source,
    name,
    bytes,
    rules,
    missing,
    files: files(),
    title: identity.title?.trim() || nameOf(name).replace(/\.xml$/, ''),
    rulesTitle: identity.rules ?? '',
    turn: identity.turns?.at(-1) ?? 0,
    problem: missing === undefined ? identity.problem : undefined,
    ...gatherPhotos(brought, source, name, identity.photos ?? []),
  };
}

function whyRefused(identity: Identity, bytes: Uint8Array): string {
  if (bytes.length === 0) return 'This file is empty.';
  if (identity.page) return 'This web page has no Umpire report or house rules pasted in it.';
  if (identity.gzipped) return 'This packed file is damaged, or holds no report.';
  return 'This is not a battle report, house rules, notes, or a JPEG or PNG photo.';
}

/** As `takeIn`, for files that are at hand. */
export async function sortOut(files: Files, options?: RunOptions): Promise<Intake> {
  const intake: Intake = { files, reports: [], houseRules: [], notes: [], refused: [] };
  const used = new Set<string>();
  const refuse = (name: string, message: string) => intake.refused.push({ name, message });
  for (const [source, content] of files) {
    if (pictureType(content)) continue;
    // A zip or a folder may hold much that is not meant for Umpire.
    const isLoose = !source.includes('/');
    const look = (bytes: Uint8Array, kind: string) => {
      const name = usableName(source, kind);
      return identify(name, new Map([[name, bytes]]), options);
    };
    const identity = await look(content, 'report');
    if (identity.is === 'notes') {
      if (isLoose || /\.txt$/i.test(source)) intake.notes.push({ name: source, bytes: content });
    } else if (identity.is === 'other') {
      if (isLoose) refuse(source, whyRefused(identity, content));
    } else {
      try {
        const bytes =
          identity.page || !isUtf8(content)
            ? await plainText(content, identity.is, options)
            : content;
        const first = bytes === content ? identity : await look(bytes, identity.is);
        const list = identity.is === 'report' ? intake.reports : intake.houseRules;
        list.push(await gather(files, source, bytes, first, used, options));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refuse(source, error.message);
      }
    }
  }
  intake.houseRules = intake.houseRules.filter(({ source }) => !used.has(source));
  intake.notes = intake.notes.filter(
    ({ name }) => !used.has(name) && (!name.includes('/') || intake.reports.length === 0),
  );
  intake.refused = intake.refused.filter(({ name }) => !used.has(name));
  if (
    intake.reports.length +
      intake.houseRules.length +
      intake.notes.length +
      intake.refused.length ===
    0
  )
    for (const name of new Set([...files.keys()].map((path) => path.replace(/\/.*/s, ''))))
      refuse(
        name,
        files.has(name)
          ? 'This is a picture. Choose it together with the report that it belongs to.'
          : 'There is no battle report, house rules or notes in this.',
      );
  return intake;
}

/** Keeps nothing, and rejects only as the engine does. `earlier` is the `files` of an intake to
 * which these are added. */
export async function takeIn(
  picked: File[],
  earlier: Files = new Map(),
  options?: RunOptions,
): Promise<Intake> {
  const { files, refused } = await unpack(picked);
  const intake = await sortOut(new Map([...earlier, ...files]), options);
  return { ...intake, refused: [...refused, ...intake.refused] };
}
