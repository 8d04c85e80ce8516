import { z } from 'zod';
import { Refusal } from '../refusal.ts';

/** The rulings that every kind of game takes. */
export const basicRulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('edit'), ship: z.string(), stat: z.string(), value: z.string() }),
  z.object({ type: z.literal('remove'), ship: z.string() }),
  z.object({
    type: z.literal('spawn'),
    /** Null is neutral. */
    seat: z.int().nullable(),
    design: z.string(),
    name: z.string().nullable(),
    /** A hex and a facing, or a place. */
    at: z.string().nullable(),
  }),
  /** `winner` is a seat of the winning team, or null for a draw. */
  z.object({ type: z.literal('end'), winner: z.int().nullable() }),
]);
export type BasicRuling = z.infer<typeof basicRulingSchema>;

/** Who decides how a campaign's battles are fought. */
export const BATTLE_CHOICES = ['players', 'hex', 'quick', 'captains'] as const;

export const campaignRulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), force: z.string(), to: z.string() }),
  /** Negative credits are taken. */
  z.object({ type: z.literal('grant'), seat: z.int(), credits: z.int() }),
  /** With null, to nobody. */
  z.object({ type: z.literal('cede'), seat: z.int().nullable(), place: z.string() }),
  /** `lane` is the far end of a lane from the place, which opens if it is closed and closes if it is open. */
  z.object({
    type: z.literal('event'),
    title: z.string(),
    text: z.string(),
    place: z.string().nullable(),
    income: z.string().nullable(),
    shipyard: z.string().nullable(),
    lane: z.string().nullable(),
  }),
  z.object({ type: z.literal('revive'), seat: z.int(), at: z.string().nullable() }),
  /** Null leaves a setting as it is. */
  z.object({ type: z.literal('conduct'), battles: z.enum(BATTLE_CHOICES).nullable(), review: z.boolean().nullable() }),
  z.object({ type: z.literal('settle'), place: z.string(), winner: z.int().nullable() }),
  z.object({ type: z.literal('release'), narration: z.string() }),
]);

/** A change that a GM asks for, in their own words. */
export const rulingSchema = z.discriminatedUnion('type', [
  ...basicRulingSchema.options,
  ...campaignRulingSchema.options,
]);
export type Ruling = z.infer<typeof rulingSchema>;
export type RulingOf<Type extends Ruling['type']> = Extract<Ruling, { type: Type }>;

/** For a game that is not a campaign. */
export function asBasic(ruling: Ruling): BasicRuling | Refusal {
  return (
    basicRulingSchema.safeParse(ruling).data ??
    new Refusal('campaigns-only', "That is for campaigns, and this game is a battle. Use it in a campaign's thread.")
  );
}

/** Whether a ruling, or its refusal, can tell something that fog hides. */
export function touchesSecrets({ type }: Ruling): boolean {
  return !['end', 'conduct', 'settle', 'release'].includes(type);
}

export interface Named {
  value: string;
  detail?: string;
}

/** Turns a GM's rulings into one rule set's inputs. `Catalogue` is the content that ships can be spawned from. */
export interface Umpire<View, Input, Catalogue> {
  ships(view: View): Named[];
  /** What can be edited, with its present value where the view has that. */
  stats(view: View, ship: string): Named[];
  designs(view: View, catalogue: Catalogue): Named[];
  /** Only a campaign has these. */
  places?(view: View): Named[];
  forces?(view: View): Named[];
  battles?(view: View): Named[];
  /** Takes a view with no fog. `told` may be said in public, and `detail` says it all. Both are plain text. */
  rule(
    view: View,
    ruling: Ruling,
    catalogue: Catalogue,
    secret?: boolean,
  ): { input: Input; told: string; detail: string } | Refusal;
}

/** The same umpire, which makes its own catalogue from what it is handed. */
export function withCatalogue<View, Input, Catalogue, Source>(
  umpire: Umpire<View, Input, Catalogue>,
  catalogueOf: (source: Source) => Catalogue,
): Umpire<View, Input, Source> {
  return {
    ...umpire,
    designs: (view, source) => umpire.designs(view, catalogueOf(source)),
    rule: (view, ruling, source, secret) => umpire.rule(view, ruling, catalogueOf(source), secret),
  };
}
