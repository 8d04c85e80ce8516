import { Refusal } from '../../rules/refusal.ts';
import { type Frame, framesOf as framesOfLog } from '../history.ts';
import { type AnyKind, KINDS } from '../kinds.ts';
import type { GameRecord } from './format.ts';
import { replay } from './replay.ts';

export function kindOfRecord({ kind }: GameRecord): AnyKind | Refusal {
  return (
    KINDS.find(({ id }) => id === kind) ??
    new Refusal('kind', 'That record is of a kind of game that this hexfleet does not know. Use a newer release.')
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
  const refused = replayed.find(({ outcome }) => outcome instanceof Refusal);
  if (refused)
    return new Refusal('damaged', `Entry ${refused.entry.number} cannot be played. hexfleet verify says why.`);
  const frames = framesOfLog(
    replayed.map(({ entry, state }) => ({
      ...entry,
      input: null,
      act: entry.act ?? null,
      events: entry.events.flatMap((event) => schemas.event.safeParse(event).data ?? []),
      snapshot: state,
    })),
  );
  if (frames.length === 0) return new Refusal('damaged', 'That record holds no state that this hexfleet can read.');
  return { kind: kind.id, title: record.title, frames };
}
