import { z } from 'zod';
import { SIZES } from '../../../../lib/ships.ts';
import { ARCS } from '../board/hex.ts';

// Designs as the rules hold them, with every default filled in. content/ reads them as people write them.

/** At minimum, optimum and maximum range. */
const bands = z.tuple([z.int(), z.int(), z.int()]);

const aimSchema = z.object({ computers: z.int(), range: bands, accuracy: bands });
/** What weapons, wings and boarding pods have in common. */
export type Aim = z.infer<typeof aimSchema>;

export const damageSchema = z.object({ hull: z.int(), crew: z.int() });
export type Damage = z.infer<typeof damageSchema>;

const weaponSchema = aimSchema.extend({
  id: z.string(),
  shots: z.int(),
  arc: z.array(z.enum(ARCS)),
  damage: damageSchema,
  charge: z.int(),
  /** Null is unlimited. */
  ammo: z.int().nullable(),
  crew: z.int(),
  piercing: z.boolean(),
  guided: z.boolean(),
  needsSolution: z.boolean(),
  defensive: z.boolean(),
});
export type Weapon = z.infer<typeof weaponSchema>;

const wingSchema = aimSchema.extend({
  id: z.string(),
  kind: z.enum(['fighter', 'bomber']),
  craft: z.int(),
  damage: damageSchema,
  targets: z.array(z.enum(SIZES)),
  crew: z.int(),
  rearm: z.int(),
  piercing: z.boolean(),
});
export type Wing = z.infer<typeof wingSchema>;

const boardingSchema = aimSchema.extend({ pods: z.int(), damage: z.int() });
export type Boarding = z.infer<typeof boardingSchema>;

export const designSchema = z.object({
  id: z.string(),
  /** The class and variant, as players read it. */
  name: z.string(),
  size: z.enum(SIZES),
  cost: z.int(),
  hull: z.int(),
  /** No armor is standard armor of 0. */
  armor: z.object({ kind: z.enum(['standard', 'ablative']), value: z.int() }),
  /** Null is crewless. */
  crew: z.object({ total: z.int(), marines: z.int(), minimum: z.int(), pilots: z.int() }).nullable(),
  sensors: z.int(),
  docks: z.int(),
  jump: z.boolean(),
  /** Points to spend on refits when a fleet is built. */
  experience: z.int(),
  engines: z.object({ move: z.int(), turn: z.int(), crew: z.int() }),
  weapons: z.array(weaponSchema),
  wings: z.array(wingSchema),
  boarding: boardingSchema.nullable(),
  /** The stock weapons that it carries in a campaign's quick battles. */
  quick: z.array(z.string()).optional(),
});
export type Design = z.infer<typeof designSchema>;
