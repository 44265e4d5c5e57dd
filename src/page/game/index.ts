// Running a game: the client of src/request, and its types.
export { diceWayOf, GameClient, setDiceWay } from './client';
export type { DiceWay, TableState } from './client';
export { entry, entryWords, withHouseModifier, withValues } from './entry';
export type { Entry, EntryKind } from './entry';
export type * from './replies';
export { Refusal, request } from './request';
export { useTable } from './use-table';
