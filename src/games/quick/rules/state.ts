import { z } from 'zod';
import { basicRulingSchema } from '../../../lib/rulings/ruling.ts';
import { colourOf, sideName } from '../../../lib/seats.ts';
import { forceSchema, quickShipSchema } from './fleet.ts';

const ids = z.array(z.string());
const dice = z.array(z.int());
const seat = z.int();

const shipSchema = quickShipSchema.extend({ id: z.string(), structure: z.int(), removed: z.boolean().optional() });
export type QuickShip = z.infer<typeof shipSchema>;

const sideSchema = forceSchema.extend({
  ships: z.array(shipSchema),
  /** Leaves its choices to the defaults. */
  defaults: z.boolean(),
  /** In a war's battle, its colour in the war. */
  name: z.string().optional(),
});
export type QuickSide = z.infer<typeof sideSchema>;

/** The shots of one type of weapon in a volley. */
const salvoSchema = z.object({
  weapon: z.string(),
  under: z.int(),
  strength: z.int(),
  dice,
  hits: z.int(),
  /** The ships that take one hit more than the rest, or null until the defender has picked them. */
  extras: ids.nullable(),
  /** Each ship that was hit, with a die for each hit and the structure that it lost. */
  saves: z.array(z.object({ ship: z.string(), under: z.int(), dice, lost: z.int() })),
});
export type Salvo = z.infer<typeof salvoSchema>;

const volleySchema = z.object({
  /** Who fires. */
  seat,
  ships: ids,
  /** The enemy ships that were living when it began. */
  targets: ids,
  salvos: z.array(salvoSchema),
});
export type Volley = z.infer<typeof volleySchema>;

/** A round, as far as it has got. */
const roundSchema = z.object({
  number: z.int(),
  /** Each seat's die, before tactics. All pairs but the last were ties. */
  initiative: z.array(z.tuple([z.int(), z.int()])),
  first: seat,
  strike: volleySchema.nullable(),
  exchange: z.array(volleySchema),
});
export type Round = z.infer<typeof roundSchema>;

const resultSchema = z.object({
  /** A seat, or null for a draw. */
  winner: seat.nullable(),
  by: z.enum(['force', 'retreat', 'concession', 'stalemate', 'ruling']),
});
export type QuickResult = z.infer<typeof resultSchema>;

export const quickBattleSchema = z.object({
  sides: z.tuple([sideSchema, sideSchema]),
  /** What is to be settled next: the start, who strikes first, or where the hits of the strike or the exchange go. */
  stage: z.enum(['start', 'striker', 'strike', 'exchange']),
  round: roundSchema,
  result: resultSchema.nullable(),
});
/** Nothing in it is secret, so it is its own view. */
export type QuickBattle = z.infer<typeof quickBattleSchema>;

export const quickInputSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('strike'), seat, ship: z.string() }),
  z.object({ type: z.literal('allocate'), seat, weapon: z.string(), extras: ids }),
  /** Takes the default for all that the seat is being asked, or starts the battle. */
  z.object({ type: z.literal('pass'), seat }),
  /** Leaves the seat's choices to the defaults from now on, or takes them back. */
  z.object({ type: z.literal('defaults'), seat, on: z.boolean() }),
  z.object({ type: z.literal('concede'), seat }),
  z.object({ type: z.literal('ruling'), ruling: basicRulingSchema }),
]);
export type QuickInput = z.infer<typeof quickInputSchema>;

const roundEventSchema = roundSchema.extend({
  type: z.literal('round'),
  /** By seat. */
  losses: z.tuple([z.int(), z.int()]),
  stay: z.object({ seat, die: z.int(), under: z.int() }).nullable(),
  /** What was left of each ship, by seat. */
  structure: z.array(z.array(z.int())),
});
export type FoughtRound = z.infer<typeof roundEventSchema>;

export const quickEventSchema = z.discriminatedUnion('type', [
  roundEventSchema,
  z.object({ type: z.literal('defaults'), seat, on: z.boolean() }),
  z.object({ type: z.literal('ended'), result: resultSchema }),
]);
export type QuickEvent = z.infer<typeof quickEventSchema>;

export function sideOf({ sides }: QuickBattle, seat: number): QuickSide {
  return sides[seat === 0 ? 0 : 1];
}

/** The side whose mark and livery a seat has. */
export function colourIn(battle: QuickBattle, seat: number): number {
  return colourOf(seat, sideOf(battle, seat).name);
}

export function nameIn(battle: QuickBattle, seat: number): string {
  return sideName(colourIn(battle, seat));
}

export function volleysOf({ strike, exchange }: Round): Volley[] {
  return strike ? [strike, ...exchange] : exchange;
}

export function living({ ships }: QuickSide): QuickShip[] {
  return ships.filter(({ structure }) => structure > 0);
}

/** A side's ships, living or not, without those that a GM has removed. */
export function listedShips({ ships }: QuickSide): QuickShip[] {
  return ships.filter(({ removed }) => !removed);
}
