import {
  type Commander,
  type Force,
  HULL_NAMES,
  HULLS,
  type QuickWeapon,
  STATS,
  STOCK_WEAPONS,
} from '../../src/games/quick/rules/fleet.ts';
import { checkForce, pointsSpent } from '../../src/games/quick/rules/limits.ts';
import { gapBetween, legalCommanders, withinBudget } from '../../src/games/quick/rules/nearest.ts';
import { MOST_BONUS, MOST_SHOTS, nearestLegal } from '../../src/games/quick/rules/power.ts';
import { SCALES } from '../../src/games/quick/rules/scale.ts';
import type { Roll } from '../../src/lib/dice/dice.ts';
import { pick } from './measures.ts';

// A search of all that a player may bring without a GM: any commander, hulls, stock and invented weapons, empty mounts.

/** A force's share of so many battles against each ready fleet. */
export type Score = (force: Force, battles: number) => number;

type Ship = Force['ships'][number];

const INVENTED = 'invented';
const WEAPONS = [...STOCK_WEAPONS.map(({ id }) => id), INVENTED];

/** No stat ever does harm, so only those that can buy nothing more are tried. */
function fullCommanders(): Commander[] {
  const { stats, statPoints } = SCALES[2];
  return legalCommanders(2).filter((each) =>
    STATS.every((stat) => each[stat] === stats[stat].most || pointsSpent(each, 2) + stats[stat].price > statPoints),
  );
}

class Breeder {
  private readonly commanders = fullCommanders();

  constructor(private readonly roll: Roll) {}

  /** A commander with one or two weapons, on one or two hulls. */
  fresh(): Force {
    const { roll } = this;
    const commander = pick(roll, this.commanders);
    const [weapon, hull] = [pick(roll, WEAPONS), pick(roll, HULL_NAMES)];
    const kinds = [this.ship(weapon, hull), this.ship(pick(roll, [weapon, weapon, ...WEAPONS]))];
    const ships = Array.from({ length: 12 }, () => kinds[roll(3) === 1 ? 1 : 0] as Ship);
    return this.filled({ edition: 2, commander, invented: [this.weapon()], ships });
  }

  /** The force with one thing changed. */
  changed(force: Force): Force {
    const { roll } = this;
    const { ships, commander } = force;
    const nth = roll(ships.length) - 1;
    const ship = ships[nth] as Ship;
    const [mount, weapon] = [roll(HULLS[ship.hull].mounts) - 1, pick(roll, WEAPONS)];
    const changes: (() => Partial<Force>)[] = [
      () => ({
        commander: pick(
          roll,
          this.commanders.toSorted((a, b) => gapBetween(a, commander) - gapBetween(b, commander)).slice(1, 20),
        ),
      }),
      () => ({ invented: [this.weapon()], ships: ships.with(nth, this.ship(INVENTED, ship.hull)) }),
      () => ({ ships: ships.with(nth, { ...ship, weapons: ship.weapons.toSpliced(mount, 1, weapon) }) }),
      () => ({ ships: ships.with(nth, { ...ship, weapons: ship.weapons.toSpliced(mount, 1) }) }),
      () => ({
        ships: ships.map((each) => ({
          ...each,
          weapons: each.weapons.map((id) => (id === ship.weapons[0] ? weapon : id)),
        })),
      }),
      () => ({ ships: [this.ship(ship.weapons[0] ?? weapon), ...ships.toSpliced(nth, 1)] }),
    ];
    return this.filled({ ...force, ...pick(roll, changes)() });
  }

  private ship(weapon: string, hull = pick(this.roll, HULL_NAMES)): Ship {
    return { name: null, hull, weapons: Array(HULLS[hull].mounts).fill(weapon) };
  }

  private weapon(): QuickWeapon {
    const { roll } = this;
    const bonus = (): number => roll(2 * MOST_BONUS + 1) - MOST_BONUS - 1;
    const stat = pick(roll, ['strength', 'close'] as const);
    return { id: INVENTED, shots: roll(MOST_SHOTS), hit: bonus(), strength: bonus(), stat };
  }

  /** Made legal, with the change spent on more of the weapons that it has. */
  private filled(wanted: Force): Force {
    const invented = wanted.invented.map((weapon) => nearestLegal(wanted.commander, weapon));
    let force = withinBudget({ ...wanted, invented });
    const carried = [...force.ships.flatMap(({ weapons }) => weapons), pick(this.roll, WEAPONS)];
    for (let tries = 0; tries < 8; tries++) {
      const more = { ...force, ships: [...force.ships, this.ship(pick(this.roll, carried))] };
      if (!checkForce(more)) force = more;
    }
    return force;
  }
}

/** Drops the worse two thirds, and plays the rest twice as often, until so many are left. */
function sift(forces: Force[], keep: number, battles: number, score: Score): Force[] {
  let left = [...new Map(forces.map((force) => [JSON.stringify(force), force])).values()].map((force) => ({
    force,
    won: 0,
  }));
  for (let each = battles; left.length > keep; each *= 2) {
    for (const entry of left) entry.won += each * score(entry.force, each);
    left = left.sort((a, b) => b.won - a.won).slice(0, Math.max(keep, Math.ceil(left.length / 3)));
  }
  return left.map(({ force }) => force);
}

const KEPT = 8;
const CHILDREN = 12;

/** Sifts the ready forces and many random ones, then breeds from the best. */
export function bestForce(
  ready: Force[],
  size: { first: number; generations: number },
  score: Score,
  roll: Roll,
): Force {
  const breeder = new Breeder(roll);
  const first = [...ready, ...Array.from({ length: size.first }, () => breeder.fresh())];
  let best = sift(first, KEPT, 3, score);
  for (let generation = 0; generation < size.generations; generation++) {
    const children = best.flatMap((force) => Array.from({ length: CHILDREN }, () => breeder.changed(force)));
    best = sift([...best, ...sift(children, KEPT, 16, score)], KEPT, 200, score);
  }
  return sift(best, 1, 500, score)[0] as Force;
}
