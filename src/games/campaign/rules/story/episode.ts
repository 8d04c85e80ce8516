import { z } from 'zod';
import { designSchema } from '../../../hex/rules/ships/design.ts';

export const MOST_EPISODES = 30;

/** What a neutral task force does each turn, until it is told otherwise. */
export const MISSIONS = ['guard', 'raid', 'hunt'] as const;
/** A guard goes to its `place`, and stays there. */
export const missionSchema = z.object({ kind: z.enum(MISSIONS), place: z.string() });
export type Mission = z.infer<typeof missionSchema>;

/** `lane` is the far end of a lane from the place, which opens if it is closed and closes if it is open. */
export const happeningSchema = z.object({
  title: z.string(),
  text: z.string(),
  place: z.string().nullable(),
  income: z.string().nullable(),
  shipyard: z.string().nullable(),
  lane: z.string().nullable(),
});
export type Happening = z.infer<typeof happeningSchema>;

/** An event that waits for the end of its turn. Its `ships` appear at its place, as one neutral task force. */
export const episodeSchema = happeningSchema.extend({
  turn: z.int(),
  ships: z.array(designSchema),
  order: z.enum(MISSIONS),
});
export type Episode = z.infer<typeof episodeSchema>;
