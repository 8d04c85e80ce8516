import { type Verdict, verify } from '../../../engine/records/verify.ts';
import { oneLine } from '../../../lib/wording.ts';
import { actText } from '../../../ui/text/acts.ts';
import { BadInput } from '../bad-input.ts';
import { kindOfRecord } from './frames.ts';
import { orFail } from './read-file.ts';
import { readRecord } from './read-record.ts';

const UNPROVEN =
  'This cannot prove that the fleets, orders and acts are those that people really gave, or that the host never ' +
  'looked at the secret. Compare the result with the closing post.';

const NO_RESULT = 'No result is given. Either a newer release made this record and can check it, or it was altered.';

const EXIT = { verified: 0, failed: 1, 'partly verified': 3 };

function hashOf(typed: string): string {
  const hash = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/.exec(typed.toLowerCase())?.[0];
  if (hash) return hash;
  throw new BadInput('--hash takes the 64 hex digits that were posted when the game started.');
}

function placeText({ entry, step }: { entry: number | null; step: string | null }): string {
  return entry === null ? 'the secret' : `entry ${entry}${step ? ` (${step})` : ''}`;
}

function findings({ dice, replayed, notReplayed, acts }: Verdict, hash: string, posted: boolean): string[] {
  const skipped = `${notReplayed.length} of the entries, from ${notReplayed[0]} to ${notReplayed.at(-1)}`;
  return [
    posted
      ? 'The secret matches the posted hash.'
      : `The secret matches the hash ${hash}. Compare that with the one posted at the start, or give it with --hash.`,
    `Dice that come from the secret: all ${dice}.`,
    `Inputs replayed, with the same events, dice and states: ${replayed}.`,
    ...(notReplayed.length > 0
      ? [`NOT replayed: ${skipped}, whose rules this hexfleet does not know. Only their dice were checked.`]
      : []),
    `GM acts: ${acts.length || 'none'}.`,
    ...acts.map((each) => `- ${placeText(each)}: ${actText(each.act, true)}`),
  ];
}

export async function verifyFile(file: string, options: { hash?: string; json?: boolean }): Promise<void> {
  const posted = options.hash === undefined ? undefined : hashOf(options.hash);
  const record = await readRecord(file);
  const kind = orFail(file, kindOfRecord(record));
  const verdict = verify(kind.rules, record, posted);
  const { end, ...found } = verdict;
  const { title, hash } = record;
  const result = end === null ? null : kind.screens.result(kind.rules.view(end, 'all'));
  const status = found.difference ? 'failed' : found.notReplayed.length > 0 ? 'partly verified' : 'verified';
  process.exitCode = EXIT[status];
  if (options.json) return console.log(JSON.stringify({ status, kind: kind.id, title, hash, result, ...found }));

  const told = found.difference
    ? [`First difference, at ${placeText(found.difference)}: ${found.difference.what}`]
    : [
        ...findings(verdict, hash, posted !== undefined),
        ...(result === null ? [NO_RESULT] : [`Result: ${result}.`, UNPROVEN]),
      ];
  console.log([`${title}: ${status.toUpperCase()}`, ...told].map(oneLine).join('\n'));
}
