// From what was picked or dropped to files by path, with zips and folders opened.
import { unzipSync } from 'fflate';
import type { Files } from '../engine/engine';
import { nameOf } from '../store/file-names';

export interface Refused {
  name: string;
  message: string;
}

const MOST_MEGABYTES = 300;
const MOST_FILES = 2000;
const TOO_MUCH = `That is too much to take in at once. The most is ${MOST_MEGABYTES} MB, in ${MOST_FILES.toLocaleString('en')} files.`;

export const startsWith = (bytes: Uint8Array, mark: string, from = 0): boolean =>
  Array.from(mark).every((letter, at) => bytes[from + at] === letter.charCodeAt(0));

/** A path can lead nowhere but down, whatever a zip says. */
const safePath = (path: string) =>
  path
    .normalize()
    .replace(/\p{Cc}/gu, '')
    .split(/[/\\]/)
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join('/');

const isHidden = (path: string) => /\/(\.|__MACOSX\/)/.test(path);

function unzip(zip: Uint8Array, folder: string, spend: (size: number) => boolean): Files | string {
  const seen = { isTooMuch: false };
  let entries;
  try {
    entries = Object.entries(
      unzipSync(zip, {
        filter({ name, size, originalSize }) {
          if (name.endsWith('/') || isHidden(safePath(`${folder}/${name}`))) return false;
          seen.isTooMuch ||= !spend(Math.max(size, originalSize));
          return !seen.isTooMuch;
        },
      }),
    );
  } catch {
    return 'This zip file is damaged or locked. Copy or download it again.';
  }
  if (seen.isTooMuch) return TOO_MUCH;
  if (entries.length === 0) return 'This zip file has nothing in it.';
  if (entries.some(([name]) => name === '[Content_Types].xml' || name === 'mimetype'))
    return 'This is an office document. Save it as plain text, and open that.';
  return new Map(entries.map(([name, bytes]) => [safePath(`${folder}/${name}`), bytes]));
}

/** The files of a zip lie in a folder that has its name. */
export async function unpack(picked: File[]): Promise<{ files: Files; refused: Refused[] }> {
  const files = new Map<string, Uint8Array>();
  const refused: Refused[] = [];
  const left = { bytes: MOST_MEGABYTES * 2 ** 20, files: MOST_FILES };
  function spend(size: number): boolean {
    if (size > left.bytes || left.files === 0) return false;
    left.bytes -= size;
    left.files--;
    return true;
  }
  async function open(file: File, path: string): Promise<Files | string> {
    if (!spend(file.size)) return TOO_MUCH;
    const bytes = await file.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
    if (!bytes) return 'This could not be opened. If it is kept online, download it first.';
    const isZip = startsWith(bytes, 'PK\x03\x04') || startsWith(bytes, 'PK\x05\x06');
    return isZip ? unzip(bytes, path, spend) : new Map([[path, bytes]]);
  }
  for (const file of picked) {
    const wanted = safePath(file.name) || 'file';
    if (isHidden(wanted)) continue;
    const path = files.has(wanted) ? `${files.size}/${wanted}` : wanted;
    const opened = await open(file, path);
    if (typeof opened === 'string') refused.push({ name: nameOf(path), message: opened });
    else for (const [name, bytes] of opened) files.set(name, bytes);
    if (left.files === 0 && opened === TOO_MUCH) break;
  }
  return { files, refused };
}

async function filesOf(entry: FileSystemEntry, found: File[]): Promise<void> {
  if (found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    found.push(new File([file], entry.fullPath));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return;
    for (const inner of entries) await filesOf(inner, found);
  }
}

/** Those inside folders too, each with its path for a name. */
export async function droppedFiles(dropped: DataTransfer): Promise<File[]> {
  // The items are gone after the first await.
  const items = [...dropped.items].map((item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
  }));
  const found: File[] = [];
  for (const { file, entry } of items) {
    // A folder that the browser will not list is passed on whole, to be refused by name.
    if (entry?.isDirectory) await filesOf(entry, found).catch(() => file && found.push(file));
    else if (file) found.push(file);
  }
  return found;
}
