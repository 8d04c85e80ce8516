import type { z } from 'zod';
import { secretDice, secretHash } from '../../lib/dice/secret.ts';
import { witnessed } from '../../lib/dice/witnessed.ts';
import { worded } from '../../lib/phrase.ts';
import { Refusal } from '../../lib/refusal.ts';
import { knowsVersion, opensStep } from '../../lib/rule-set.ts';
import type { Act } from '../../lib/rulings/act.ts';
import type { AnyKind } from '../game.ts';
import { difference } from './difference.ts';
import type { GameRecord, RecordEntry } from './format.ts';
import { type Replayed, replay } from './replay.ts';

type Rules = AnyKind['rules'];

export interface Verdict {
  /** The first thing that is wrong. The counts stop there. */
  difference: { entry: number | null; step: string | null; what: string } | null;
  dice: number;
  replayed: number;
  /** The entries of an unknown rules version, and the inputs that follow those. Only their dice were checked. */
  notReplayed: number[];
  acts: { entry: number; step: string | null; act: Act }[];
  /** The state at the end, or null unless the whole game was replayed and agrees. */
  end: unknown;
}

function checkSecret({ secret, hash }: GameRecord, posted = hash): string | null {
  const actual = secretHash(secret);
  if (actual !== hash) return `The secret's SHA-256 is ${actual}, but the record's hash is ${hash}.`;
  return actual === posted ? null : `The secret's SHA-256 is ${actual}, but the posted hash is ${posted}.`;
}

function checkDice({ dice }: RecordEntry, secret: string): string | null {
  for (const { label, rolls } of dice) {
    const roll = secretDice(secret).stream(label);
    for (const [index, [faces, face]] of rolls.entries()) {
      const due = roll(faces);
      if (due !== face)
        return `Die ${index + 1} of ${JSON.stringify(label)} is ${face} in the record, but the secret gives ${due}.`;
    }
  }
  return null;
}

/** As the rules would read it, if they can. */
function read(schema: z.ZodType, value: unknown): unknown {
  return schema.safeParse(value).data ?? value;
}

function checkInput({ schemas }: Rules, { entry, outcome }: Replayed): string | null {
  if (outcome instanceof Refusal) return `The rules refuse its input. ${outcome.message}`;
  if (outcome === null) return null;
  const events = (list: unknown[]): unknown[] => list.map((event) => read(schemas.event, event));
  return (
    difference(['events'], events(entry.events), worded(events(outcome.events))) ??
    difference(['dice'], entry.dice, outcome.dice)
  );
}

/** Every ruling is owned up to. An entry with no input makes nothing happen, and rolls only a GM's dice. */
function checkAct({ entry, reroll }: Replayed, secret: string): string | null {
  const { number, act, input, events } = entry;
  const deed = act?.deed;
  if (input !== undefined) {
    const isRuling = (input as { type?: unknown } | null)?.type === 'ruling';
    return isRuling && deed?.type !== 'ruling' ? 'Its input is a ruling, but no act owns up to it.' : null;
  }
  if (!act && number > 0) return 'It has neither an input nor an act.';
  const { dice, runs } = witnessed(secretDice(secret), reroll);
  const roll = dice.stream(['gm', number]);
  const rolled = deed?.type === 'roll' && { ...deed, dice: deed.dice.map(() => roll(deed.faces)) };
  return (
    difference(['act', 'deed'], deed, rolled || deed) ??
    difference(['dice'], entry.dice, runs) ??
    difference(['events'], events, [])
  );
}

function checkNumber(entry: RecordEntry, last?: RecordEntry): string | null {
  const due = (last?.number ?? -1) + 1;
  return entry.number === due ? null : `Entry ${due} should be here. It is missing, or out of order.`;
}

/** Otherwise a forger could pick, entry by entry, the rules that suit them. */
function checkVersion({ rulesVersion }: RecordEntry, last?: RecordEntry): string | null {
  if (!last || rulesVersion >= last.rulesVersion) return null;
  return `Its rules version is ${rulesVersion}, after ${last.rulesVersion}. A game never goes back to older rules.`;
}

function checkPlace(rules: Rules, { entry, before, state, outcome }: Replayed, last?: RecordEntry): string | null {
  if (!last && entry.input !== undefined) return 'The first entry holds the opening state, and cannot have an input.';
  if (!last && state === null && knowsVersion(rules, entry.rulesVersion))
    return 'Its opening state is missing or damaged.';
  if (!last && state !== null && rules.isOver(state)) return 'The game is over in its opening state.';
  const deed = entry.act?.deed;
  if (deed?.type === 'rollback') {
    if (entry.input !== undefined) return 'A rollback cannot have an input.';
    if (deed.step < 1 || deed.step >= entry.step) return `There is no earlier step ${deed.step} to roll back to.`;
    if (before !== null && rules.isOver(before)) return 'It rolls back a game that was over.';
  }
  if (entry.input !== undefined && outcome === null) return null;
  const opens = outcome ? opensStep(rules, before, state) : !last || deed?.type === 'rollback';
  return difference(['step'], entry.step, (last?.step ?? 0) + Number(opens));
}

function checkState({ schemas }: Rules, { entry, state }: Replayed): string | null {
  if (entry.state === undefined || state === null) return null;
  return difference(['state'], read(schemas.state, entry.state), read(schemas.state, state));
}

/** Checks a finished game's record. `posted` is the hash that its players saw at the start. */
export function verify(rules: Rules, record: GameRecord, posted?: string): Verdict {
  const verdict: Verdict = { difference: null, dice: 0, replayed: 0, notReplayed: [], acts: [], end: null };
  const wrongSecret = checkSecret(record, posted);
  if (wrongSecret) return { ...verdict, difference: { entry: null, step: null, what: wrongSecret } };

  let last: RecordEntry | undefined;
  let end: unknown = null;
  for (const now of replay(rules, record)) {
    const { entry, before, outcome } = now;
    const place = { entry: entry.number, step: before === null ? null : rules.stepName(before) };
    const what =
      checkNumber(entry, last) ??
      checkVersion(entry, last) ??
      checkDice(entry, record.secret) ??
      checkInput(rules, now) ??
      checkPlace(rules, now, last) ??
      checkAct(now, record.secret) ??
      checkState(rules, now);
    if (what) return { ...verdict, difference: { ...place, what } };
    verdict.dice += entry.dice.reduce((sum, { rolls }) => sum + rolls.length, 0);
    if (outcome) verdict.replayed++;
    else if (entry.input !== undefined || !knowsVersion(rules, entry.rulesVersion))
      verdict.notReplayed.push(entry.number);
    if (entry.act) verdict.acts.push({ ...place, act: entry.act });
    last = entry;
    end = now.state;
  }
  if (verdict.notReplayed.length > 0) return verdict;
  if (rules.isOver(end)) return { ...verdict, end };
  const what = 'The log stops here, before the game is over.';
  return { ...verdict, difference: { entry: last?.number ?? null, step: rules.stepName(end), what } };
}
