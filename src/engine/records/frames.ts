import { Refusal } from '../../lib/refusal.ts';
import { type AnyKind, KINDS } from '../kinds.ts';
import { type Frame, framesOf as framesOfLog } from '../log/history.ts';
import type { GameRecord } from './format.ts';
import { type Replayed, replay } from './replay.ts';
import { verify } from './verify.ts';

export function kindOfRecord({ kind }: GameRecord): AnyKind | Refusal {
  return (
    KINDS.find(({ id }) => id === kind) ??
    new Refusal('kind', 'That record is of a kind of game that this hexfleet does not know. Use a newer release.')
  );
}

/** A picture gives a verdict too, so all that it shows must have been replayed. It can do without the lists of dice. */
function checkShown({ rules }: AnyKind, record: GameRecord, replayed: Replayed[]): Refusal | null {
  const log = replayed.map(({ entry, outcome }) =>
    entry.dice.length > 0 || !outcome || outcome instanceof Refusal ? entry : { ...entry, dice: outcome.dice },
  );
  const { difference, notReplayed } = verify(rules, { ...record, log });
  if (difference) {
    const fault =
      difference.entry === null ? 'Its secret is wrong' : `Entry ${difference.entry} cannot be played as it is written`;
    return new Refusal('damaged', `${fault}. hexfleet verify says why.`);
  }
  if (notReplayed.length === 0) return null;
  return new Refusal(
    'rules',
    `Entry ${notReplayed[0]} was made by rules that this hexfleet does not know. Use a newer release.`,
  );
}

/** A finished game, step by step, without what was rolled back. `kind` is its id. */
export function framesOf(
  record: GameRecord,
): { kind: string; title: string; frames: Frame<unknown, unknown>[] } | Refusal {
  const kind = kindOfRecord(record);
  if (kind instanceof Refusal) return kind;
  const { schemas } = kind.rules;
  const replayed = [...replay(kind.rules, record)];
  const refusal = checkShown(kind, record, replayed);
  if (refusal) return refusal;
  const frames = framesOfLog(
    replayed.map(({ entry, state }) => ({
      ...entry,
      input: null,
      act: entry.act ?? null,
      events: entry.events.flatMap((event) => schemas.event.safeParse(event).data ?? []),
      snapshot: state,
    })),
  );
  return { kind: kind.id, title: record.title, frames };
}
