import { gunzipSync } from 'node:zlib';
import { type GameRecord, MOST_RECORD_BYTES, parseRecord } from '../../../engine/records/format.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { orFail, readUserBytes } from './read-file.ts';

const TOO_LARGE = new Refusal('too-large', `That is over a record's limit of ${MOST_RECORD_BYTES / 1e6} MB.`);

function unpacked(bytes: Buffer): Buffer | Refusal {
  if (bytes.length > MOST_RECORD_BYTES) return TOO_LARGE;
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MOST_RECORD_BYTES });
  } catch (error) {
    return error instanceof RangeError ? TOO_LARGE : new Refusal('damaged', 'That file is damaged. Download it again.');
  }
}

/** Reads a finished game's record, plain or gzipped, or ends the command. */
export async function readRecord(file: string): Promise<GameRecord> {
  const bytes = orFail(file, await readUserBytes(file, MOST_RECORD_BYTES));
  return orFail(file, parseRecord(new TextDecoder().decode(orFail(file, unpacked(bytes)))));
}
