import { columnsFor, nameBeside } from '../../../engine/fleets.ts';
import { requireShelf } from '../../../engine/limits.ts';
import { Refused, unlessRefused } from '../../../engine/refused.ts';
import { type Caller, once } from '../../../engine/service.ts';
import { ownerOf } from '../../../engine/store/people/shelf.ts';
import { editionOf } from '../../../lib/edition.ts';
import { quoted } from '../../../lib/names.ts';
import { armory, type QuickWeapon } from '../rules/fleet.ts';
import { checkForce, checkShip, forceCost, MOST_QUICK_SHIPS } from '../rules/limits.ts';
import { withinBudget } from '../rules/nearest.ts';
import { nearestLegal } from '../rules/power.ts';
import { marked, scaleOf } from '../rules/scale.ts';
import {
  type Arsenal,
  arsenalsOf,
  arsenalWith,
  FLEETS,
  judged,
  mayFire,
  type NamedForce,
  type OwnForce,
  type QuickRoster,
  ROSTER_FORMAT,
  weaponCalled,
} from './forces.ts';
import { addWeapon, isSameWeapon } from './weapons.ts';

export function fleetIn({ fleets }: Arsenal, id: number): OwnForce {
  const own = fleets.find((each) => each.id === id);
  if (own) return own;
  throw new Refused('no-fleet', 'You have no such fleet. /quick fleet shows yours.');
}

/** A fleet as near as an arsenal allows. A weapon is the arsenal's own of that name, or else its nearest legal version. */
export function nearestForm({ name, force }: NamedForce, arsenal: Arsenal): NamedForce {
  const { edition, commander } = arsenal;
  const invented = force.invented.flatMap((weapon) => {
    const own = weaponCalled(arsenal, weapon.id);
    return own ? (mayFire(own) ? own.weapon : []) : nearestLegal(commander, weapon);
  });
  const mayCarry = (id: string): boolean => armory({ invented }).some((weapon) => weapon.id === id);
  const armed = force.ships.map((ship) => ({ ...ship, weapons: ship.weapons.filter(mayCarry) }));
  const nearest = withinBudget({ ...marked(edition), commander, invented, ships: armed });
  const carried = invented.filter(({ id }) => nearest.ships.some((ship) => ship.weapons.includes(id)));
  return { name, force: { ...nearest, invented: carried }, cost: forceCost(nearest) };
}

/** Gives the new fleet's id. A name that is taken gets a number, and `invented` weapons become the caller's. */
export function addFleet(caller: Caller, roster: QuickRoster, invented: QuickWeapon[] = []): Promise<number> {
  return once(caller, async (tx) => {
    await requireShelf(tx, FLEETS, caller, caller.service.limits.quickFleets, 'quick fleet');
    const arsenals = await arsenalsOf(tx, caller);
    const arsenal = arsenals[editionOf(roster)];
    for (const weapon of invented) {
      const own = weaponCalled(arsenal, weapon.id);
      if (!own) await addWeapon(tx, caller, arsenal.edition, weapon);
      else if (!isSameWeapon(own.weapon, weapon))
        throw new Refused(
          'weapon-exists',
          `You already have a different weapon called ${quoted(weapon.id)}. Rename the file's, or change yours with /quick weapon.`,
        );
    }
    const name = nameBeside([...arsenals[1].fleets, ...arsenals[2].fleets], roster.name);
    const columns = await columnsFor(tx, FLEETS, ROSTER_FORMAT, caller, { ...roster, name });
    return (await FLEETS.add(tx, caller, columns)).id;
  });
}

/** Applies a change to the revision that the caller was looking at, and says whether that was still current. */
export function changeQuickFleet(
  caller: Caller,
  id: number,
  revision: number,
  change: (roster: QuickRoster) => QuickRoster,
): Promise<boolean> {
  return once(caller, async (tx) => {
    const arsenal = await arsenalWith(tx, caller, 'fleets', id);
    const own = fleetIn(arsenal, id);
    if (own.revision !== revision) return false;
    const roster = change({ ...marked(arsenal.edition), name: own.name, ships: own.force.ships });
    const { force, cost } = judged(roster, arsenal);
    for (const ship of force.ships) unlessRefused(checkShip(ship, force));
    if (force.ships.length > MOST_QUICK_SHIPS) unlessRefused(checkForce(force));
    const { budget } = scaleOf(force);
    // A fleet that is already over the budget may be brought down in steps.
    if (cost > Math.max(budget, own.cost))
      throw new Refused(
        'over-budget',
        `That would cost ${cost} points, and the budget is ${budget}. Remove a ship or a weapon first.`,
      );
    const data = { ...(await columnsFor(tx, FLEETS, ROSTER_FORMAT, caller, roster, id)), revision: revision + 1 };
    return FLEETS.change(tx, { id, revision }, data);
  });
}

export function deleteQuickFleet(caller: Caller, id: number): Promise<void> {
  return once(caller, (tx) => FLEETS.remove(tx, { id, ...ownerOf(caller) }));
}
