import { secretDice } from '../../lib/dice/secret.ts';
import { type Run, witnessed } from '../../lib/dice/witnessed.ts';
import { Refusal } from '../../lib/refusal.ts';
import { knowsVersion } from '../../lib/rule-set.ts';
import type { AnyKind } from '../game.ts';
import type { GameRecord, RecordEntry } from './format.ts';

type Rules = AnyKind['rules'];

export interface Replayed {
  entry: RecordEntry;
  /** The state before the entry and after it, or null where that is not known. */
  before: unknown;
  state: unknown;
  /** What the rules made of its input, or null if it has none or could not be replayed. */
  outcome: { events: unknown[]; dice: Run[] } | Refusal | null;
  /** The counter that ends its dice's labels, or 0. */
  reroll: number;
}

function play(rules: Rules, state: unknown, { input, rulesVersion }: RecordEntry, secret: string, reroll: number) {
  const parsed = rules.schemas.input.safeParse(input);
  if (!parsed.success) return new Refusal('bad-input', 'It is not an input of this kind of game.');
  const { dice, runs } = witnessed(secretDice(secret), reroll);
  try {
    const applied = rules.apply(state, parsed.data, dice, rulesVersion);
    return applied instanceof Refusal ? applied : { ...applied, dice: runs };
  } catch (error) {
    // A file can hold a state that no game could reach.
    return new Refusal('impossible', `The state before it is impossible: ${(error as Error).message}`);
  }
}

/** Plays each entry by its own rules version. After unknown versions, it picks up from the next state that is kept. */
export function* replay(rules: Rules, { log, secret }: GameRecord): Generator<Replayed> {
  const openings = new Map<number, { state: unknown; reroll: number }>();
  let state: unknown = null;
  let reroll = 0;
  for (const entry of log) {
    const before = state;
    const deed = entry.act?.deed;
    let outcome: Replayed['outcome'] = null;
    if (deed?.type === 'rollback') {
      const opening = openings.get(deed.step);
      state = opening?.state ?? null;
      reroll = deed.fresh ? entry.number : (opening?.reroll ?? 0);
    } else if (entry.input !== undefined) {
      const canReplay = before !== null && knowsVersion(rules, entry.rulesVersion);
      const played = canReplay ? play(rules, before, entry, secret, reroll) : null;
      state = played instanceof Refusal ? null : (played?.state ?? null);
      outcome = played;
    }
    state ??= rules.schemas.state.safeParse(entry.state).data ?? null;
    if (!openings.has(entry.step)) openings.set(entry.step, { state, reroll });
    yield { entry, before, state, outcome, reroll };
  }
}
