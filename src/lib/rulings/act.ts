import { z } from 'zod';
import { type Words, wordsSchema } from '../phrase.ts';

const deed = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });

/** What a GM can do to a game of any kind. Like the rest of the log, it names seats and never people. */
const deedOf = (words: z.ZodType<Words, Words>) =>
  z.discriminatedUnion('type', [
    deed('pause', {}),
    deed('resume', {}),
    deed('extend', { minutes: z.int() }),
    deed('resolve', {}),
    deed('replace', { seat: z.int(), captain: z.boolean() }),
    /** A change to the state, made by its entry's input. `told` keeps to what is public; `detail` waits for the end. */
    deed('ruling', { told: words, detail: words }),
    deed('narrate', { text: z.string() }),
    deed('roll', { faces: z.int(), dice: z.array(z.int()), modifier: z.int().optional() }),
    deed('view', {}),
    /** To the opening of `step`, which is called `name`. */
    deed('rollback', { step: z.int(), name: words, fresh: z.boolean() }),
  ]);

/** `words` is the form that the program's own take in it. */
export const actOf = (words: z.ZodType<Words, Words>) =>
  z.object({
    deed: deedOf(words),
    reason: words,
    /** Told only when the game ends. */
    secret: z.boolean(),
    /** Players can roll back by agreement. */
    by: z.enum(['gm', 'players']),
  });

export const actSchema = actOf(wordsSchema);
export type Act = z.infer<typeof actSchema>;
export type Deed = Act['deed'];

/** The entries of a log that no rollback has undone. A rollback's own entry stands in the place of what it undid. */
export function withoutRolledBack<Entry extends { step: number; act: Act | null }>(log: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  for (const entry of log) {
    const deed = entry.act?.deed;
    if (deed?.type === 'rollback') kept.length = kept.findIndex(({ step }) => step === deed.step) + 1;
    kept.push(entry);
  }
  return kept;
}
