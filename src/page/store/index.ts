// All that the page keeps in the browser.
export { onChange } from './changes';
export type { Head, Summary } from './database';
export { erase, loadPhotos, remove, restore } from './documents';
export {
  clearDraft,
  loadDraft,
  saveDraft,
  useDraft,
  useDraftFiles,
  useSharedDraft,
} from './drafts';
export { fileStem } from './file-names';
export {
  addPhoto,
  createGame,
  gameFiles,
  listGames,
  loadGame,
  saveGame,
  useDeleted,
  useGame,
  useGames,
} from './games';
export type { Game, GameChange, NewGame } from './games';
export {
  createHouseRules,
  houseRulesFiles,
  libraryFiles,
  listLibrary,
  loadHouseRules,
  saveHouseRules,
  useHouseRules,
  useLibrary,
} from './house-rules';
export type { HouseRules } from './house-rules';
export { scalePhoto } from './photo';
