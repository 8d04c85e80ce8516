import { z } from 'zod';
import type { Words } from '../phrase.ts';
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
export type RulingOf<Type extends BasicRuling['type']> = Extract<BasicRuling, { type: Type }>;

/** A change that a GM asks for, in their own words. A game may take more than the basic ones, and its umpire reads them. */
export const rulingSchema = z.looseObject({ type: z.string(), ship: z.string().optional() });
export type Ruling = z.infer<typeof rulingSchema>;

/** For a game that is not a campaign. */
export function asBasic(ruling: Ruling): BasicRuling | Refusal {
  return (
    basicRulingSchema.safeParse(ruling).data ??
    new Refusal('campaigns-only', "That is for campaigns, and this game is a battle. Use it in a campaign's thread.")
  );
}

/** What the engine must know of a type of ruling. */
export interface RulingTraits {
  /** Neither it nor its refusal can tell something that fog hides. */
  open?: true;
  /** The GM is asked to confirm it. */
  asksFirst?: true;
}

/** `release` lets a held step be played. */
const TRAITS: Record<string, RulingTraits> = {
  remove: { asksFirst: true },
  end: { open: true, asksFirst: true },
  release: { open: true },
};

export function traitsOf({ traits }: Pick<Umpire<never, never, never>, 'traits'>, { type }: Ruling): RulingTraits {
  return traits?.[type] ?? TRAITS[type] ?? {};
}

export interface Named {
  value: string;
  detail?: string;
}

/** What a ruling did, to follow "The GM". `told` may be said in public, and `detail` says it all. */
export interface Account {
  told: Words;
  detail: Words;
}

export const openly = (told: Words): Account => ({ told, detail: told });

/** Turns a GM's rulings into one rule set's inputs. `Catalogue` is the content that ships can be spawned from. */
export interface Umpire<View, Input, Catalogue> {
  /** Of the game's own rulings, by type. */
  traits?: Record<string, RulingTraits>;
  ships(view: View): Named[];
  /** What can be edited, with its present value where the view has that. */
  stats(view: View, ship: string): Named[];
  designs(view: View, catalogue: Catalogue): Named[];
  /** Only a campaign has these. */
  places?(view: View): Named[];
  forces?(view: View): Named[];
  battles?(view: View): Named[];
  neutrals?(view: View): Named[];
  events?(view: View): Named[];
  /** The seats that must agree to a ruling of a GM who plays, or null for all. */
  concerns?(view: View, ruling: Ruling): number[] | null;
  /** Takes a view with no fog. */
  rule(view: View, ruling: Ruling, catalogue: Catalogue, secret?: boolean): (Account & { input: Input }) | Refusal;
}

/** The same umpire, which makes its own catalogue from what it is handed. */
export function withCatalogue<View, Input, Catalogue, Source>(
  umpire: Umpire<View, Input, Catalogue>,
  catalogueOf: (source: Source, view: View) => Catalogue,
): Umpire<View, Input, Source> {
  return {
    ...umpire,
    designs: (view, source) => umpire.designs(view, catalogueOf(source, view)),
    rule: (view, ruling, source, secret) => umpire.rule(view, ruling, catalogueOf(source, view), secret),
  };
}
