// A game as the command line's own files.
import { zipSync } from 'fflate';
import type { Files } from '../engine/engine';
import { gameFiles, loadPhotos, type Game } from '../store';
import { nameOf, photoPath } from '../store/file-names';
import { saveFile } from '../ui';
import { identify } from './identify';
import { pictureType } from './intake';

export function saveZip(stem: string, files: Files): void {
  const entries = [...files].map(
    ([path, bytes]) => [`${stem}/${path}`, [bytes, { level: pictureType(bytes) ? 0 : 6 }]] as const,
  );
  saveFile(
    `${stem}.zip`,
    zipSync(Object.fromEntries(entries) as Parameters<typeof zipSync>[0]),
    'application/zip',
  );
}

/** A lone file goes as it is, and several as a zip. */
export function saveFiles(name: string, files: Files): void {
  const bytes = files.get(name);
  if (bytes && files.size === 1) saveFile(nameOf(name), bytes, 'application/xml');
  else saveZip(nameOf(name).replace(/\.xml$/, ''), files);
}

/** A photo whose note was taken back is kept for redo, but is not handed out. If the engine cannot
 * say which are named, they all go. */
async function namedPhotos(game: Game): Promise<Files> {
  const photos = await loadPhotos(game.id);
  const identity =
    photos.size > 0 && (await identify(game.name, gameFiles(game)).catch(() => undefined));
  if (!identity || identity.problem) return photos;
  const named = new Set(identity.photos?.map((photo) => photoPath(game.name, photo)));
  return new Map([...photos].filter(([path]) => named.has(path)));
}

export async function saveGameAsFile(game: Game): Promise<void> {
  saveFiles(game.name, new Map([...gameFiles(game), ...(await namedPhotos(game))]));
}
