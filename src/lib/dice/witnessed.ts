import { z } from 'zod';
import type { Dice } from './dice.ts';

/** The dice that were drawn from one stream, each as its faces and what it showed. */
export const runSchema = z.object({
  label: z.array(z.union([z.string(), z.number()])),
  rolls: z.array(z.tuple([z.int(), z.int()])),
});
export type Run = z.infer<typeof runSchema>;

/** The same dice, noting every roll in `runs`. After a rollback with fresh dice, `reroll` ends each label. */
export function witnessed(dice: Dice, reroll: number): { dice: Dice; runs: Run[] } {
  const runs: Run[] = [];
  const stream: Dice['stream'] = (purpose) => {
    const run: Run = { label: reroll === 0 ? [...purpose] : [...purpose, 'reroll', reroll], rolls: [] };
    const roll = dice.stream(run.label);
    return (faces) => {
      const face = roll(faces);
      if (run.rolls.push([faces, face]) === 1) runs.push(run);
      return face;
    };
  };
  return { dice: { stream }, runs };
}
