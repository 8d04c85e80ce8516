import { type Edition, editionOf } from '../../../lib/edition.ts';
import type { Force, Hull, Stat } from './fleet.ts';

/** What a player may give a stat. Each step above `free` takes `price` of the commander's points. */
interface StatScale {
  least: number;
  most: number;
  free: number;
  price: number;
}

/** All that an edition of the quick battle changes. A battle is fought by the same rules in each. */
export interface Scale {
  statPoints: number;
  stats: Record<Stat, StatScale>;
  budget: number;
  /** A hull's includes the worth of its mounts. */
  hulls: Record<Hull, number>;
  weapons: ReadonlyMap<string, number>;
  /** An invented weapon costs `atLimit` at its owner's power limit, and `fall` percent less for each percent short. */
  invented: { atLimit: number; fall: number };
}

const even: StatScale = { least: 3, most: 7, free: 0, price: 1 };
const priced = (least: number, most: number, price: number): StatScale => ({ least, most, free: least, price });

/** `npm run -s bench -- quick-depth` measures the second, and `prices` the first. */
export const SCALES: Record<Edition, Scale> = {
  1: {
    statPoints: 30,
    stats: { tactics: even, intelligence: even, ranged: even, close: even, strength: even, survivability: even },
    budget: 200,
    hulls: { dreadnought: 45, cruiser: 21, transport: 7 },
    weapons: new Map([
      ['bombardment-cannon', 3],
      ['missile-barrage', 5],
      ['anti-ship-gun', 10],
      ['drop-pods', 8],
    ]),
    invented: { atLimit: 10, fall: 2 },
  },
  2: {
    statPoints: 60,
    stats: {
      tactics: priced(1, 12, 1),
      intelligence: priced(9, 14, 2),
      ranged: priced(5, 8, 12),
      close: priced(3, 6, 11),
      strength: priced(3, 6, 12),
      survivability: priced(4, 7, 16),
    },
    budget: 150,
    hulls: { dreadnought: 47, cruiser: 23, transport: 9 },
    weapons: new Map([
      ['bombardment-cannon', 6],
      ['missile-barrage', 6],
      ['anti-ship-gun', 10],
      ['drop-pods', 7],
    ]),
    invented: { atLimit: 12, fall: 1 },
  },
};

export const scaleOf = (force: Pick<Force, 'edition'>): Scale => SCALES[editionOf(force)];

/** How a force, or anything that is stored, says which edition it is of. */
export const marked = (edition: Edition): Pick<Force, 'edition'> => (edition === 1 ? {} : { edition });
