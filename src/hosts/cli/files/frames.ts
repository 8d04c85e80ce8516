import { type Frame, framesOf as framesOfLog } from '../../../engine/log/history.ts';
import type { GameRecord } from '../../../engine/records/format.ts';
import { type Replayed, replay } from '../../../engine/records/replay.ts';
import { verify } from '../../../engine/records/verify.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { GameModule } from '../../../ui/games/module.ts';
import { GAMES } from '../games.ts';

export function kindOfRecord({ kind }: GameRecord): GameModule | Refusal {
  return (
    GAMES.find(({ id }) => id === kind) ??
    new Refusal('kind', 'That record is of a kind of game that this hexfleet does not know. Use a newer release.')
  );
}

/** A picture gives a verdict too, so all that it shows must have been replayed. It can do without the lists of dice. */
function checkShown({ rules }: GameModule, record: GameRecord, replayed: Replayed[]): Refusal | null {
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

/** A finished game, step by step, without what was rolled back. */
export function framesOf(
  record: GameRecord,
): { kind: GameModule; title: string; frames: Frame<unknown, unknown>[] } | Refusal {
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
  return { kind, title: record.title, frames };
}
