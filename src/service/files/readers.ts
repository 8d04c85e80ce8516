import { type ContentFile, readContentFile } from '../../content/content-file.ts';
import { readFleetFile } from '../../content/fleet-file.ts';
import { readQuickFleetFile } from '../../content/quick-fleet-file.ts';
import type { Content } from '../../content/stock.ts';
import { Refusal } from '../../rules/refusal.ts';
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
