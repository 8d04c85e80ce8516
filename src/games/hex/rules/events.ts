import { z } from 'zod';
import { hexSchema, poseSchema } from './board/hex.ts';
import { orderSchema } from './orders/order.ts';
import { EDGES } from './scenario.ts';
import { damageSchema } from './ships/design.ts';
import { resultSchema, stepSchema } from './state.ts';

const id = z.string();
const dice = z.array(z.int());
const event = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });

/** `item` is the weapon or wing, or `pods` for boarders. */
const attack = { ship: id, means: z.enum(['weapon', 'wing', 'boarding']), item: id };

const obstacleSchema = z.enum(['sensors', 'too-near', 'too-far', 'arc', 'gone', 'planet', 'nebula']);
/** Why an attack could not be made at a target. */
export type Obstacle = z.infer<typeof obstacleSchema>;

const modifiersSchema = z.object({ cover: z.int(), speed: z.int(), stern: z.int() });
export type PositionModifiers = z.infer<typeof modifiersSchema>;

/** A d10 and, if that knocked something out, the die that chose the item. */
const knockOutSchema = z.object({ dice, item: id.nullable() });
export type KnockOut = z.infer<typeof knockOutSchema>;

/** Every event is public, so none may hold a figure from a ship's sheet, such as the hull that it has left. */
export const eventSchema = z.discriminatedUnion('type', [
  event('committed', { seat: z.int() }),
  event('retracted', { seat: z.int() }),
  event('conceded', { seat: z.int() }),
  event('designated', { order: orderSchema }),
  /** Comes before the events of a step's resolution. */
  event('resolving', { turn: z.int(), step: stepSchema }),
  /** The ship's order was given ahead, and could not be carried out. */
  event('lapsed', { ship: id }),
  event('moved', { ship: id, from: poseSchema, path: z.string(), to: poseSchema }),
  event('docked', { ship: id, host: id }),
  event('not-docked', { ship: id, host: id, why: z.enum(['inactive', 'too-far', 'docked', 'full', 'has-riders']) }),
  event('cast-off', { ship: id, host: id }),
  event('not-made', { ...attack, tried: z.array(z.object({ target: id, range: z.int(), why: obstacleSchema })) }),
  event('guarding', { ship: id, wing: id, target: id }),
  event('attack', {
    ...attack,
    target: id,
    range: z.int(),
    guided: z.boolean(),
    /** Shots, craft or marines sent, before interception. */
    sent: z.int(),
    interceptions: z.array(z.object({ ship: id, item: id, hitNumber: z.int(), dice, kills: z.int() })),
    hitNumber: z.int(),
    dice,
    /** Shots that hit, or marines who landed. */
    hits: z.int(),
    /** The defending marines' dice against these boarders. */
    resistance: z.object({ dice, kills: z.int() }).nullable(),
    /** What the target lost. */
    damage: damageSchema,
    /** One for each boarding hit. */
    sabotage: z.array(knockOutSchema),
    /** Absent if none applied. They are part of the hit number. */
    modifiers: modifiersSchema.optional(),
    /** One for each mark that the target's hull passed. */
    criticals: z.array(knockOutSchema).optional(),
  }),
  /** Re-crewing, or a transfer at the end of a turn. */
  event('crew-moved', { ship: id, target: id, hands: z.int() }),
  event('status', { ship: id, status: z.enum(['active', 'disabled', 'destroyed', 'withdrawn']) }),
  event('recovered', { ship: id, wing: id }),
  /** A solution or an officer's action, and whether it took effect. */
  event('acted', { order: orderSchema, done: z.boolean() }),
  /** Repair in dock. `item` may be `hull`. */
  event('dock-repair', { ship: id, item: id }),
  event('drifted', { ship: id, from: hexSchema, to: hexSchema }),
  /** An objective, by its place in the scenario's list, and the team that took its points, if any. */
  event('scored', { objective: z.int(), team: z.string().nullable(), points: z.int() }),
  /** A prize has gone over to the seat of the ship whose marines took it. */
  event('captured', { ship: id, by: id }),
  event('escaped', { ship: id, edge: z.enum(EDGES) }),
  event('arrived', { ship: id, at: hexSchema }),
  /** Points that a scenario sets on a ship. */
  event('earned', { ship: id, why: z.enum(['prize', 'bounty', 'exit']), team: z.string(), points: z.int() }),
  event('ended', { result: resultSchema }),
]);
export type BattleEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;
