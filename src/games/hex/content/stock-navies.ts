import { perEdition, readFolder } from '../../../lib/files/stock.ts';
import { writtenNavy } from './navy-schema.ts';

/** Apart from the rest of the stock content, since its scenarios name their designs. */
export const stockNavies = perEdition((folder) => readFolder(`${folder}navies`, writtenNavy));
