import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { secretHash } from '../../lib/dice/secret.ts';
import { known } from '../../lib/rule-set.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { mapYielding } from '../../lib/work-queue.ts';
import { type AnyKind, kindOf, seatOf } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { mapLog } from '../store/games/log.ts';
import { entryOf, publicEntries, startedGame } from './entries.ts';
import { MOST_RECORD_BYTES, type RecordEntry, recordText } from './format.ts';

/** Takes out the ids that Discord puts in typed text. */
function anonymous<Value>(value: Value): Value {
  const cleaned = (_: string, part: unknown): unknown =>
    typeof part === 'string' ? part.replace(/\d{17,}/g, '…') : part;
  return JSON.parse(JSON.stringify(value, cleaned));
}

/** Keeps the states that cannot be had by replaying: the first, the last, and those around other rules. */
function withFewestStates(log: RecordEntry[]): RecordEntry[] {
  const kept = log.filter(({ state }) => state !== undefined);
  const changes = log.filter((entry, index) => entry.rulesVersion !== log[index - 1]?.rulesVersion);
  const needed = new Set([
    kept.at(-1),
    ...changes.flatMap(({ number }) => [
      kept.findLast((entry) => entry.number < number),
      kept.find((entry) => entry.number >= number),
    ]),
  ]);
  const isNeeded = (entry: RecordEntry): boolean => needed.has(entry) || entry.act?.deed.type === 'rollback';
  return log.map((entry) => (isNeeded(entry) ? entry : { ...entry, state: undefined }));
}

function whole({ events, dice, state, ...entry }: RecordEntry): object {
  return { ...entry, ...(events.length > 0 && { events }), ...(dice.length > 0 && { dice }), state };
}

/** A game under way, as one seat knows it. Entries have no numbers, whose gaps would tell of secret acts. */
function fogged({ rules }: AnyKind, log: RecordEntry[], seat: number | null): Promise<object[]> {
  const own = new Set(
    log.flatMap(({ number, act, input }) => (!act && seat !== null && seatIn(input) === seat ? number : [])),
  );
  const shown = publicEntries(log);
  return mapYielding(shown.entries(), ([index, { number, step, rulesVersion, act, input, events, state }]) => ({
    step,
    rulesVersion,
    act,
    input: own.has(number) ? input : undefined,
    events: known(rules, events, seat ?? 'public'),
    view:
      state !== undefined && step !== shown[index - 1]?.step
        ? rules.view(rules.schemas.state.parse(state), seat ?? 'public')
        : undefined,
  }));
}

function seatIn(input: unknown): unknown {
  return (input as { seat?: unknown } | undefined)?.seat;
}

/** A record's file, or null if it has over `most` bytes. No entry past that is written out. */
async function fileOf(head: object, entries: object[], most: number): Promise<Buffer | null> {
  let length = 0;
  const lines = await mapYielding(entries, (entry) => {
    const line = length > most ? '' : JSON.stringify(entry);
    length += line.length;
    return line;
  });
  const file = length > most ? null : Buffer.from(recordText(head, lines));
  return file && file.length <= most ? file : null;
}

interface Exported {
  name: string;
  data: Buffer;
  finished: boolean;
}

/** A game's record in at most `room` bytes: whole, else with fewer states, else also gzipped. */
export async function exportGame(caller: Caller, id: number, room: number): Promise<Exported> {
  const game = await startedGame(caller, id);
  const { db } = caller.service;
  const log = (await mapLog(db, id, (row) => entryOf(db, kindOf(caller.service, game).rules, row)))
    .filter(({ number }) => number < game.entries)
    .map((entry) => ({ ...entry, act: entry.act && anonymous<Act>(entry.act) }));
  const finished = game.status === 'over';
  const hash = secretHash(game.secret);
  const seat = seatOf(game, caller.userId);
  const head = { kind: game.kind, title: anonymous(game.name), finished, hash };
  const write = async (entries: RecordEntry[], most: number): Promise<Buffer | null> =>
    finished
      ? fileOf({ ...head, secret: game.secret }, entries.map(whole), most)
      : fileOf({ ...head, seat }, await fogged(kindOf(caller.service, game), entries, seat), most);

  const name = `${game.kind}-${id}${finished ? '' : '-so-far'}.json`;
  const data = (await write(log, room)) ?? (await write(withFewestStates(log), MOST_RECORD_BYTES));
  if (data && data.length <= room) return { name, data, finished };
  const packed = data && (await promisify(gzip)(data));
  if (packed && packed.length <= room) return { name: `${name}.gz`, data: packed, finished };
  throw new Refused(
    'too-large',
    `The record of game ${id} is too large for Discord, even compressed. /game log still shows every step, and the bot's host has it all in the database.`,
  );
}
