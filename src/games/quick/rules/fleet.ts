import { z } from 'zod';
import { type Size, sizeRank } from '../../../lib/ships.ts';

export const STATS = ['tactics', 'intelligence', 'ranged', 'close', 'strength', 'survivability'] as const;
export type Stat = (typeof STATS)[number];

export const commanderSchema = z.record(z.enum(STATS), z.int());
export type Commander = z.infer<typeof commanderSchema>;

export const DEFAULT_COMMANDER: Commander = {
  tactics: 5,
  intelligence: 5,
  ranged: 5,
  close: 5,
  strength: 5,
  survivability: 5,
};

export const HULL_NAMES = ['dreadnought', 'cruiser', 'transport'] as const;
export type Hull = (typeof HULL_NAMES)[number];

/** `survivability` is added to the commander's. */
export const HULLS: Record<Hull, { structure: number; survivability: number; mounts: number }> = {
  dreadnought: { structure: 6, survivability: 6, mounts: 3 },
  cruiser: { structure: 4, survivability: 4, mounts: 2 },
  transport: { structure: 2, survivability: 2, mounts: 1 },
};

/** `hit` is added to its commander's `ranged`, and `strength` to their `stat`. */
export const quickWeaponSchema = z.object({
  id: z.string(),
  shots: z.int(),
  hit: z.int(),
  strength: z.int(),
  stat: z.enum(['strength', 'close']),
});
export type QuickWeapon = z.infer<typeof quickWeaponSchema>;

/** In the order in which their hits are allocated. */
export const STOCK_WEAPONS: readonly QuickWeapon[] = [
  { id: 'bombardment-cannon', shots: 1, hit: 0, strength: 2, stat: 'strength' },
  { id: 'missile-barrage', shots: 1, hit: 2, strength: 0, stat: 'strength' },
  { id: 'anti-ship-gun', shots: 2, hit: 0, strength: 0, stat: 'strength' },
  { id: 'drop-pods', shots: 1, hit: 3, strength: 0, stat: 'close' },
];

export const quickShipSchema = z.object({
  /** Given by its player, so never trusted as markup. */
  name: z.string().nullable(),
  hull: z.enum(HULL_NAMES),
  /** By id, one a mount. */
  weapons: z.array(z.string()),
});

/** All that one side brings to a battle. */
export const forceSchema = z.object({
  /** Whose prices it was bought at. Absent in the first. */
  edition: z.literal(2).optional(),
  commander: commanderSchema,
  invented: z.array(quickWeaponSchema),
  /** A ship starts whole, unless it has `structure`. */
  ships: z.array(quickShipSchema.extend({ structure: z.int().optional() })),
});
export type Force = z.infer<typeof forceSchema>;

export function armory({ invented }: Pick<Force, 'invented'>): readonly QuickWeapon[] {
  return invented.length === 0 ? STOCK_WEAPONS : [...STOCK_WEAPONS, ...invented];
}

export function quickHull({ size }: { size: Size }): Hull {
  return sizeRank(size) <= 2 ? 'transport' : sizeRank(size) <= 4 ? 'cruiser' : 'dreadnought';
}
