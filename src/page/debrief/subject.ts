import type { Files } from '../engine/engine';

/** A game or a sample, as far as a debrief needs it. */
export interface Subject {
  title: string;
  /** Such as that it is made up. */
  remark?: string;
  /** For the names of the files that are saved. */
  stem: string;
  /** The report's path in `files`, which has its house rules too. */
  name: string;
  files: Files;
  photos: () => Promise<Files>;
}
