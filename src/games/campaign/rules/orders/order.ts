import { z } from 'zod';
import { OFFICERS } from '../../../hex/rules/ships/ship.ts';

const id = z.string();
const order = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.object({ kind: z.literal(kind), ...fields });

/** How a player wants their battles fought. */
export const doctrineSchema = z.object({
  /** A battle is quick if nobody in it asks for hexes, and someone asks for quick or it is small. */
  battles: z.enum(['hex', 'quick', 'either']),
  /** Leaves their side to the captain. */
  delegate: z.boolean(),
  /** Will not have the captains fight a battle in which they are heavily outnumbered. */
  lastStand: z.boolean(),
});
export type Doctrine = z.infer<typeof doctrineSchema>;

/** A turn's orders are carried out as listed, so one can rest on another. */
export const orderSchema = z.discriminatedUnion('kind', [
  order('move', { force: id, to: id }),
  /** `into` is the new task force's id. */
  order('split', { force: id, ships: z.array(id), into: id }),
  order('merge', { force: id, into: id }),
  order('build', { place: id, design: id, name: z.string().nullable() }),
  /** Of one ship or, with null, the whole task force. */
  order('repair', { force: id, ship: id.nullable() }),
  order('resupply', { force: id, ship: id.nullable() }),
  order('refit', { ship: id, refit: id }),
  order('appoint', { ship: id, officer: z.enum(OFFICERS) }),
  order('rename', { ship: id, name: z.string() }),
  order('give', { seat: z.int(), credits: z.int() }),
  /** An alliance holds while both sides offer it. */
  order('ally', { seat: z.int(), on: z.boolean() }),
  order('doctrine', { doctrine: doctrineSchema }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Kind extends Order['kind']> = Extract<Order, { kind: Kind }>;
