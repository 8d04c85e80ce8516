import { z } from 'zod';
import { fields, id, list, name, oneOf, report, text, whole } from '../../../lib/files/fields.ts';
import { spelling } from '../../../lib/names.ts';
import {
  armory,
  type Commander,
  DEFAULT_COMMANDER,
  type Force,
  HULL_NAMES,
  type QuickWeapon,
  type Stat,
} from '../rules/fleet.ts';
import { GM_STATS, MOST_QUICK_SHIPS } from '../rules/limits.ts';
import { checkWeapon, MOST_BONUS, MOST_SHOTS } from '../rules/power.ts';

export interface ReadyCommander {
  name: string;
  about: string;
  stats: Commander;
}

export interface QuickFleet {
  name: string;
  about: string;
  /** Whom it was made for. The first edition's have nobody. */
  commander?: ReadyCommander;
  ships: Force['ships'];
}

const stat = (which: Stat): z.ZodType<number> => whole(GM_STATS.least, GM_STATS.most).default(DEFAULT_COMMANDER[which]);

/** Any stats that a GM could set. `checkCommander` holds a player to less. */
export const writtenCommander: z.ZodType<Commander> = fields({
  tactics: stat('tactics'),
  intelligence: stat('intelligence'),
  ranged: stat('ranged'),
  close: stat('close'),
  strength: stat('strength'),
  survivability: stat('survivability'),
});

const bonus = whole(-MOST_BONUS, MOST_BONUS).default(0);

/** Of any power. */
export const writtenQuickWeapon: z.ZodType<QuickWeapon> = fields({
  id,
  shots: whole(1, MOST_SHOTS),
  hit: bonus,
  strength: bonus,
  stat: oneOf(['strength', 'close'], 'a stat that gives strength').default('strength'),
}).superRefine((weapon, context) => {
  const refusal = checkWeapon(weapon);
  if (refusal) report(context, ['id'], refusal.message);
});

/** Its weapons are as they were typed. `withWeaponIds` tidies them, and `checkShip` judges them. */
export const writtenQuickShip: z.ZodType<Force['ships'][number]> = fields({
  name: name.nullable().default(null),
  hull: oneOf(HULL_NAMES, 'a hull'),
  weapons: z
    .preprocess((written) => (typeof written === 'string' ? written.split(',') : written), list(name, 'weapons', 0, 20))
    .default([]),
});

/** Reads "Drop Pods" as drop-pods. A name that is no weapon's is left as it is. */
export function withWeaponIds(ships: Force['ships'], invented: QuickWeapon[]): Force['ships'] {
  const ids = armory({ invented }).map((weapon) => weapon.id);
  return ships.map((ship) => ({ ...ship, weapons: ship.weapons.map((typed) => spelling(typed, ids) ?? typed) }));
}

export const writtenQuickFleets: z.ZodType<QuickFleet[]> = list(
  fields({
    name,
    about: text(100),
    commander: fields({ name, about: text(100), stats: writtenCommander }).optional(),
    ships: list(writtenQuickShip, 'ships', 1, MOST_QUICK_SHIPS),
  }),
  'fleets',
  1,
  25,
);
