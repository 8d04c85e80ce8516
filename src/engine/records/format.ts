import { z } from 'zod';
import { runSchema } from '../../lib/dice/witnessed.ts';
import { Refusal } from '../../lib/refusal.ts';
import { actOf } from '../../lib/rulings/act.ts';

/** The record is a public format. Raise this when its shape changes, and go on reading every older one. */
const RECORD_FORMAT = 1;
export const MOST_RECORD_BYTES = 100_000_000;

/** Inputs, events and states belong to a rules version, and are parsed only by the rules that can replay them. */
const entrySchema = z.object({
  number: z.int().min(0),
  step: z.int().min(1),
  rulesVersion: z.int(),
  act: actOf(z.string()).optional(),
  input: z.unknown().optional(),
  events: z.array(z.unknown()).default([]),
  dice: z.array(runSchema).default([]),
  state: z.unknown().optional(),
});
export type RecordEntry = z.infer<typeof entrySchema>;

const hex256 = z.string().regex(/^[0-9a-f]{64}$/, 'expected 64 hex digits in lower case');

const headSchema = z.object({ hexfleet: z.literal('record'), format: z.int(), finished: z.unknown().optional() });

const recordSchema = z.object({
  kind: z.string(),
  title: z.string(),
  hash: hex256,
  secret: hex256,
  log: z.array(entrySchema).min(1),
});

/** All of a finished game. It names seats, never people. */
export type GameRecord = z.infer<typeof recordSchema>;

/** JSON with a line for each entry of the log, given as JSON, so that it can be read and compared. */
export function recordText(head: object, entries: string[]): string {
  const opening = JSON.stringify({ hexfleet: 'record', format: RECORD_FORMAT, ...head }, null, 1).slice(0, -2);
  return `${opening},\n "log": [\n${entries.join(',\n')}\n ]\n}\n`;
}

/** A place in JSON, such as `log[3].dice`. */
export function pathText(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseRecord(text: string): GameRecord | Refusal {
  const json = jsonOf(text);
  if (json === undefined)
    return new Refusal('not-json', 'That is not whole JSON. Give the file from /game export, as it was downloaded.');
  const head = headSchema.safeParse(json).data;
  if (!head) return new Refusal('not-a-record', "That is not a game's record. /game export makes one.");
  if (head.format !== RECORD_FORMAT) {
    const why = `That record is in format ${head.format}, and this hexfleet reads format ${RECORD_FORMAT}.`;
    return new Refusal('format', `${why} Use a newer release.`);
  }
  if (head.finished === false) {
    const why = 'That record was made before its game ended, so it lacks the dice secret and the hidden orders.';
    return new Refusal('unfinished', `${why} Export it again after the end.`);
  }
  const { data, error } = recordSchema.safeParse(json);
  if (data) return data;
  const [{ path = [], message = '' } = {}] = error.issues;
  return new Refusal('damaged', `That record is damaged at ${pathText(path)}: ${message}. Export it again.`);
}
