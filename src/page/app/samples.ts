// The samples that the page carries, and its words for them.
import { unpack } from './packed';

export { default as featured } from '../../../samples/featured.json';

export const loadSample = (file: string): Promise<Uint8Array> => unpack(`samples/${file}`);

/** As it stands in an address. */
export const sampleName = (file: string): string => file.replace(/\..*/, '');
