import { type ContentFile, readContentFile } from '../../games/hex/content/content-file.ts';
import { readFleetFile } from '../../games/hex/content/fleet-file.ts';
import type { Content } from '../../games/hex/content/stock.ts';
import { readQuickFleetFile } from '../../games/quick/content/fleet-file.ts';
import { Refusal } from '../../lib/refusal.ts';
import { decodeUpload, encodeUpload, withUploads } from './stored-upload.ts';

/** What the reading thread can do. Uploads cross to and from it as stored, since text is copied fastest. */
export const READERS = {
  content(source: string, stock: Content) {
    const file: ContentFile | Refusal = readContentFile(source, stock);
    return file instanceof Refusal ? file : encodeUpload(file);
  },
  fleet: (source: string, fileName: string, stock: Content, navies: string[]) =>
    readFleetFile(source, fileName, withUploads(stock, navies.map(decodeUpload))),
  quickFleet: readQuickFleetFile,
};

export type Readers = typeof READERS;
