// Puts what was brought among the games and the library, unless it is there already.
import type { Files } from '../engine/engine';
import {
  createGame,
  createHouseRules,
  gameFiles,
  houseRulesFiles,
  listGames,
  listLibrary,
  loadGame,
  loadHouseRules,
  type Game,
  type HouseRules,
} from '../store';
import { addPhotos } from '../store/documents';
import { scaleDown } from '../store/photo';
import { pictureType, type Brought } from './intake';

const LARGEST_KEPT_AS_IT_IS = 2 ** 20;

const isSame = (a: Uint8Array, b: Uint8Array | undefined) =>
  a.length === b?.length && a.every((byte, at) => byte === b[at]);

/** Whatever each calls its own file. */
function hasFiles(brought: Brought, name: string, files: Files): boolean {
  return (
    files.size === brought.files.size &&
    [...brought.files].every(([path, bytes]) =>
      isSame(bytes, files.get(path === brought.name ? name : path)),
    )
  );
}

/** Each keeps its name, and so its type. */
async function smaller(photos: Files): Promise<Files> {
  const kept = new Map(photos);
  for (const [name, bytes] of photos) {
    const type = pictureType(bytes);
    if (bytes.length <= LARGEST_KEPT_AS_IT_IS || (type !== 'image/jpeg' && type !== 'image/png'))
      continue;
    const scaled = await scaleDown(new Blob([bytes as BlobPart]), type).catch(() => bytes);
    if (scaled.length < bytes.length) kept.set(name, scaled);
  }
  return kept;
}

export async function keepGame(brought: Brought): Promise<{ game: Game; isNew: boolean }> {
  const { name, title, rulesTitle, turn, rules } = brought;
  const photos = await smaller(brought.photos);
  for (const head of await listGames()) {
    const game =
      head.deleted === undefined && head.summary.turn === turn && (await loadGame(head.id));
    if (
      !game ||
      game.name.split('/').length !== name.split('/').length ||
      !hasFiles(brought, game.name, gameFiles(game))
    )
      continue;
    await addPhotos(game.id, photos);
    return { game, isNew: false };
  }
  const summary = { title, rules: rulesTitle, turn };
  return {
    game: await createGame({ name, report: brought.bytes, summary, rules, photos }),
    isNew: true,
  };
}

export async function keepHouseRules(brought: Brought): Promise<HouseRules> {
  for (const head of await listLibrary()) {
    const file = await loadHouseRules(head.name);
    if (file && hasFiles(brought, file.name, houseRulesFiles(file))) return file;
  }
  const { name, bytes, title, rules } = brought;
  return createHouseRules({ name, bytes, title, rules });
}
