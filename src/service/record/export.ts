import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { secretHash } from '../../dice/secret.ts';
import type { Act } from '../../rules/act.ts';
import { known } from '../../rules/rule-set.ts';
import { seatOf } from '../game.ts';
import { type AnyKind, kindOf } from '../kinds.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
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
function fogged({ rules }: AnyKind, log: RecordEntry[], seat: number | null): object[] {
  const own = new Set(
    log.flatMap(({ number, act, input }) => (!act && seat !== null && seatIn(input) === seat ? number : [])),
  );
  return publicEntries(log).map(({ number, step, rulesVersion, act, input, events, state }, index, shown) => ({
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

export interface Exported {
  name: string;
  data: Buffer;
  finished: boolean;
}

/** A game's record in at most `room` bytes: whole, else with fewer states, else also gzipped. */
export async function exportGame(caller: Caller, id: number, room: number): Promise<Exported> {
  const game = await startedGame(caller, id);
  const rows = await caller.service.db.entry.findMany({
    where: { gameId: id, number: { lt: game.entries } },
    orderBy: { number: 'asc' },
  });
  const log = rows.map(entryOf).map((entry) => ({ ...entry, act: entry.act && anonymous<Act>(entry.act) }));
  const finished = game.status === 'over';
  const hash = secretHash(game.secret);
  const seat = seatOf(game, caller.userId);
  const head = { kind: game.kind, title: anonymous(game.name), finished, hash };
  const write = (entries: RecordEntry[]): Buffer =>
    Buffer.from(
      finished
        ? recordText({ ...head, secret: game.secret }, entries.map(whole))
        : recordText({ ...head, seat }, fogged(kindOf(game), entries, seat)),
    );

  const name = `${game.kind}-${id}${finished ? '' : '-so-far'}.json`;
  const full = write(log);
  if (full.length <= room) return { name, data: full, finished };
  const lean = write(withFewestStates(log));
  if (lean.length <= room) return { name, data: lean, finished };
  const packed = await promisify(gzip)(lean);
  if (packed.length <= room && lean.length <= MOST_RECORD_BYTES) return { name: `${name}.gz`, data: packed, finished };
  throw new Refused(
    'too-large',
    `The record of game ${id} is too large for Discord, even compressed. /game log still shows every step, and the bot's host has it all in the database.`,
  );
}
