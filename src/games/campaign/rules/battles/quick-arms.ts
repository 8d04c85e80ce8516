import type { Design } from '../../../hex/rules/ships/design.ts';
import {
  armory,
  type Commander,
  type Force,
  HULLS,
  type Hull,
  type QuickWeapon,
  quickHull,
} from '../../../quick/rules/fleet.ts';
import { failedSaves, powerOf } from '../../../quick/rules/power.ts';
import { D10 } from '../../../quick/rules/rolls.ts';
import type { Vessel } from '../vessel.ts';

// How a war's ships are armed for a quick battle.

/** In the first edition, as the design says. */
export function listedArms(design: Design): string[] {
  const { mounts } = HULLS[quickHull(design)];
  return design.quick?.slice(0, mounts) ?? Array<string>(mounts).fill('missile-barrage');
}

/** Leads every side in the second edition, and is as good with drop pods as with guns. */
const STAFF: Commander = { tactics: 5, intelligence: 12, ranged: 6, close: 5, strength: 5, survivability: 5 };

/** For ships that are too cheap or too dear for the stock weapons. */
const EXTRAS: QuickWeapon[] = [
  { id: 'light-gun', shots: 1, hit: -1, strength: 0, stat: 'strength' },
  { id: 'twin-battery', shots: 2, hit: 1, strength: 0, stat: 'strength' },
  { id: 'heavy-battery', shots: 3, hit: 0, strength: 0, stat: 'strength' },
  { id: 'crack-battery', shots: 3, hit: 1, strength: 0, stat: 'strength' },
  { id: 'grand-battery', shots: 4, hit: 1, strength: 0, stat: 'strength' },
  { id: 'siege-battery', shots: 4, hit: 2, strength: 1, stat: 'strength' },
];
const WEAPONS = armory({ invented: EXTRAS });

/** Turns strength into points. A larger hull is worth a little more, as it keeps firing for longer. */
const POINTS: Record<Hull, number> = { dreadnought: 43, cruiser: 41, transport: 40.5 };
/** How much further from its price a ship may be, as a share, to keep one weapon that its design names. */
const LOYALTY = 0.04;

/** Strength in a fleet goes as the root of the harm that a ship does in a volley, times the hits that it can take. */
function worthOf(hull: Hull, weapons: readonly QuickWeapon[]): number {
  const power = weapons.reduce((sum, weapon) => sum + powerOf(STAFF, weapon), 0);
  const hits = (HULLS[hull].structure * D10) / failedSaves(hull, STAFF.strength);
  return POINTS[hull] * Math.sqrt(power * hits);
}

/** Every way to fill from one to so many mounts. */
function loadouts(mounts: number, from = WEAPONS): QuickWeapon[][] {
  if (mounts === 0) return [];
  return from.flatMap((weapon, nth) => [[], ...loadouts(mounts - 1, from.slice(nth))].map((rest) => [weapon, ...rest]));
}

/** In the second edition, the weapons that make a design's hull worth nearest to its cost. */
export function armsByPrice(design: Pick<Design, 'size' | 'cost' | 'quick'>): string[] {
  const hull = quickHull(design);
  const fits = loadouts(HULLS[hull].mounts).map((weapons) => {
    const strangers = weapons.filter(({ id }) => !design.quick?.includes(id)).length;
    const gap = Math.abs(Math.log(worthOf(hull, weapons) / Math.max(1, design.cost)));
    return { weapons, miss: gap + LOYALTY * strangers };
  });
  return fits.reduce((best, fit) => (fit.miss < best.miss ? fit : best)).weapons.map(({ id }) => id);
}

/** An admiral aboard adds 1 to the staff's ranged, and each commander 1 to its tactics and intelligence. */
export function underStaff(ships: Force['ships'], officers: Vessel['officer'][] = []): Force {
  const commanders = officers.filter((officer) => officer === 'commander').length;
  const commander = {
    ...STAFF,
    tactics: STAFF.tactics + commanders,
    intelligence: STAFF.intelligence + commanders,
    ranged: STAFF.ranged + Number(officers.includes('admiral')),
  };
  const invented = EXTRAS.filter(({ id }) => ships.some(({ weapons }) => weapons.includes(id)));
  return { commander, invented, ships };
}
