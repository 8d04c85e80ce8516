import { z } from 'zod';
import { wordsSchema } from '../../../lib/phrase.ts';
import { SIZES } from '../../../lib/ships.ts';
import { OFFICERS } from '../../hex/rules/ships/ship.ts';
import { orderSchema } from './orders/order.ts';
import { campaignResultSchema, meetingSchema } from './state.ts';
import type { Vessel } from './vessel.ts';

const id = z.string();
const seat = z.int();
const event = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });

/** Enough of a ship to tell its story once it is gone. */
const ship = z.object({ id, name: z.string(), design: z.string(), size: z.enum(SIZES) });
/** What a seat paid, and the crew and pilots that a ship gained or, if negative, lost. */
const cost = z.int();
const souls = z.int();

export function tagOf({ id, name, design }: Vessel): z.infer<typeof ship> {
  return { id, name, design: design.name, size: design.size };
}

const publicEvents = z.discriminatedUnion('type', [
  event('committed', { seat }),
  event('retracted', { seat }),
  event('conceded', { seat }),
  /** Everyone has committed, and the turn waits for the GM. */
  event('held', {}),
  /** Comes before the events of a turn's resolution. */
  event('resolving', { turn: z.int(), narration: z.string() }),
  event('allied', { seats: z.tuple([seat, seat]), on: z.boolean() }),
  event('met', { meeting: meetingSchema }),
  /** Comes before what the battle did to each ship. */
  event('decided', { meeting: meetingSchema, winner: seat.nullable(), settled: z.literal(true).optional() }),
  /** A beaten ship's attempt to get away. It needs no die if it took the last withdrawal. */
  event('fled', { seat, ship, battle: z.int(), die: z.int().nullable(), away: z.boolean() }),
  event('lost', { seat, ship, battle: z.int(), officer: z.enum(OFFICERS).nullable() }),
  event('captured', { seat, ship, battle: z.int(), by: seat, officer: z.enum(OFFICERS).nullable() }),
  event('took', { seat, place: id, from: seat.nullable() }),
  event('income', { seat, credits: z.int() }),
  /** A scheduled event. Its text ends with what it changed. */
  event('happened', { title: z.string(), text: wordsSchema }),
  event('ended', { result: campaignResultSchema }),
]);

/** Until the campaign ends, these are for their seat alone. */
const privateEvents = z.discriminatedUnion('type', [
  event('moved', { seat, force: id, from: id, to: id }),
  /** It met a stronger enemy in the lane. */
  event('turned-back', { seat, force: id, to: id }),
  /** The battle that opened where it stands had no room for it. */
  event('waited', { seat, place: id }),
  event('fell-back', { seat, force: id, from: id, to: id }),
  event('built', { seat, ship, place: id, cost, souls }),
  event('repaired', { seat, ship, cost }),
  event('resupplied', { seat, ship, cost, souls }),
  event('refitted', { seat, ship, refit: id, souls }),
  event('appointed', { seat, ship, officer: z.enum(OFFICERS), cost }),
  event('gave', { seat, to: seat, cost }),
  event('received', { seat, from: seat, credits: z.int() }),
  event('offered', { seat, by: seat }),
  event('fought', { seat, ship, battle: z.int(), hull: z.int(), souls, experience: z.int(), kills: z.int() }),
  /** A ship left with too few to work it is given its minimum crew. */
  event('recrewed', { seat, ship, souls }),
  /** Events had overtaken it, so nothing was paid. */
  event('dropped', { seat, order: orderSchema, why: wordsSchema }),
]);

/**
 * What a GM changed. `text` says all of it, to follow "The GM". It is for its `seat` alone or, with none, for all. A
 * secret one is for nobody until the campaign ends.
 */
const ruledEvent = event('ruled', {
  kind: z.enum([
    'edit',
    'remove',
    'spawn',
    'move',
    'grant',
    'cede',
    'event',
    'revive',
    'conduct',
    'schedule',
    'command',
  ]),
  seat: seat.nullable(),
  secret: z.boolean(),
  text: wordsSchema,
  ship: ship.optional(),
  souls: souls.optional(),
  credits: z.int().optional(),
  story: z.object({ title: z.string(), text: wordsSchema }).optional(),
});

export const campaignEventSchema = z.union([publicEvents, privateEvents, ruledEvent]);
export type CampaignEvent = z.infer<typeof campaignEventSchema>;
export type CampaignEventOf<Type extends CampaignEvent['type']> = Extract<CampaignEvent, { type: Type }>;

const NOBODY = -1;
const PRIVATE: readonly string[] = privateEvents.options.map(({ shape }) => shape.type.value);

/** The one seat that may know of an event, or null if all may. */
export function privyTo(event: CampaignEvent): number | null {
  if (event.type === 'ruled') return event.secret ? NOBODY : event.seat;
  return PRIVATE.includes(event.type) && 'seat' in event ? event.seat : null;
}
