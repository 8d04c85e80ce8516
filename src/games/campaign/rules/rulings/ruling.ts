import { z } from 'zod';
import { basicRulingSchema } from '../../../../lib/rulings/ruling.ts';
import { episodeSchema, happeningSchema, MISSIONS } from '../story/episode.ts';

/** Who decides how a campaign's battles are fought. */
export const BATTLE_CHOICES = ['players', 'hex', 'quick', 'captains'] as const;

export const campaignRulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), force: z.string(), to: z.string() }),
  /** Negative credits are taken. */
  z.object({ type: z.literal('grant'), seat: z.int(), credits: z.int() }),
  /** With null, to nobody. */
  z.object({ type: z.literal('cede'), seat: z.int().nullable(), place: z.string() }),
  happeningSchema.extend({ type: z.literal('event') }),
  z.object({ type: z.literal('revive'), seat: z.int(), at: z.string().nullable() }),
  /** Null leaves a setting as it is. */
  z.object({ type: z.literal('conduct'), battles: z.enum(BATTLE_CHOICES).nullable(), review: z.boolean().nullable() }),
  z.object({ type: z.literal('cancel'), title: z.string() }),
  z.object({ type: z.literal('command'), force: z.string(), order: z.enum(MISSIONS), place: z.string().nullable() }),
  episodeSchema.extend({ type: z.literal('schedule'), ships: z.string() }),
  z.object({ type: z.literal('settle'), place: z.string(), winner: z.int().nullable() }),
  z.object({ type: z.literal('release'), narration: z.string() }),
]);

/** All that a campaign takes. */
export const rulingSchema = z.discriminatedUnion('type', [
  ...basicRulingSchema.options,
  ...campaignRulingSchema.options,
]);
export type Ruling = z.infer<typeof rulingSchema>;
export type RulingOf<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>;
