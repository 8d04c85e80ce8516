import { z } from 'zod';
import { seldom } from '../../../../lib/seldom.ts';
import { SIZES } from '../../../../lib/ships.ts';
import { FACINGS, hexSchema } from '../board/hex.ts';
import { designSchema } from './design.ts';

export const OFFICERS = ['commander', 'admiral'] as const;
export type Officer = (typeof OFFICERS)[number];

const contactSchema = z.object({
  id: z.string(),
  /** Given by its player, so never trusted as markup. */
  name: z.string().nullable(),
  seat: z.int(),
  size: z.enum(SIZES),
  /** A ship that a GM has removed stays listed, for the orders and tallies that name it. */
  status: z.enum(['active', 'disabled', 'destroyed', 'withdrawn', 'removed']),
  /** Off the board, where it was last. */
  at: hexSchema,
  facing: z.enum(FACINGS),
  dockedTo: z.string().nullable(),
  /** It withdrew by its exit edge, and so is no loss. */
  escaped: z.literal(true).optional(),
});
/** What everyone can see of a ship. */
export type Contact = z.infer<typeof contactSchema>;

export const shipSchema = contactSchema.extend({
  /** With its refits applied. */
  design: seldom(designSchema),
  refits: z.array(z.string()),
  officer: z.enum(OFFICERS).nullable(),
  officerActed: z.boolean(),
  hull: z.int(),
  /** The hull that it had when its side's concession took it off the board. In a campaign it may yet get away. */
  struck: z.int().optional(),
  armor: z.int(),
  /** Aboard, marines included. */
  crew: z.int(),
  marines: z.int(),
  /** Aboard. */
  pilots: z.int(),
  /** Points left this turn. */
  move: z.int(),
  turn: z.int(),
  flanking: z.boolean(),
  /** The phases for which it is still evading. */
  evading: z.int(),
  knockedOut: z.array(z.string()),
  solution: z.object({ weapon: z.string(), bonus: z.int() }).nullable(),
  /** In the design's order. `wait` is the phases that one must still sit out. */
  weapons: z.array(z.object({ id: z.string(), ammo: z.int().nullable(), wait: z.int() })),
  /** In the design's order. `craft` counts those aboard and those out. */
  wings: z.array(
    z.object({
      id: z.string(),
      craft: z.int(),
      wait: z.int(),
      /** `launch` rises with each launch in the battle: guards fire in that order. */
      out: z.object({ craft: z.int(), guarding: z.string().nullable(), launch: z.int() }).nullable(),
    }),
  ),
  /** Its record in this battle. `victims` are the enemies that it helped to destroy or disable. */
  tally: z.object({ hitsScored: z.int(), hitsTaken: z.int(), damageDealt: z.int(), victims: z.array(z.string()) }),
});
/** A ship with its whole sheet. */
export type Ship = z.infer<typeof shipSchema>;

export function hasSheet<Seen extends Contact>(ship: Seen): ship is Seen & Ship {
  return 'design' in ship;
}

export function isPresent({ status }: Contact): boolean {
  return status === 'active' || status === 'disabled';
}
