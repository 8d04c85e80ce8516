import { notOneOf } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { areEnemies, forceOf, forcesOf, isContested, shipsIn } from '../realms.ts';
import type { Campaign, Realm, TaskForce } from '../state.ts';
import { placeOf } from '../system.ts';
import type { Vessel } from '../vessel.ts';

/** One of a seat's task forces that can take orders. */
export function freeForce(campaign: Campaign, seat: number, id: string): TaskForce | Refusal {
  const own = forcesOf(campaign, seat);
  const force = own.find((each) => each.id === id);
  const ids = own.map((each) => each.id);
  if (!force) return new Refusal('no-force', notOneOf(id, 'one of your task forces', ids));
  if (force.battle === null) return force;
  const { name } = placeOf(campaign.system, force.at);
  return new Refusal('engaged', `${id} is locked in the battle at ${name}. It takes orders once that is over.`);
}

export function freeShip(campaign: Campaign, seat: number, id: string): { force: TaskForce; ship: Vessel } | Refusal {
  const own = forcesOf(campaign, seat);
  const ship = shipsIn(own).find((each) => each.id === id);
  const ids = shipsIn(own).map((each) => each.id);
  if (!ship) return new Refusal('no-ship', notOneOf(id, 'one of your ships', ids));
  const force = freeForce(campaign, seat, forceOf(campaign, ship).id);
  return force instanceof Refusal ? force : { force, ship };
}

/** Work on ships needs a place that the seat or an ally holds, with no battle there, and sometimes its shipyard. */
export function checkHarbour(
  campaign: Campaign,
  seat: number,
  at: string,
  needs: 'shipyard' | 'port',
  work: string,
): Refusal | null {
  const { name, shipyard } = placeOf(campaign.system, at);
  const owner = campaign.owners[at];
  const wanted = `${work} needs ${needs === 'shipyard' ? 'a shipyard' : 'a place'} that you or an ally hold`;
  if (owner === undefined || areEnemies(campaign, seat, owner))
    return new Refusal('not-held', `${wanted}, and ${name} is not yours.`);
  if (needs === 'shipyard' && shipyard === 0) return new Refusal('no-shipyard', `${wanted}, and ${name} has none.`);
  if (isContested(campaign, at))
    return new Refusal('blockaded', `${work} must wait until the battle at ${name} is over.`);
  return null;
}

export const HOW_TO_AFFORD = ' Drop another order, or wait for more income.';

/** Takes the credits, or says why it cannot. */
export function pay(realm: Realm, cost: number, what: string): Refusal | null {
  if (cost > realm.treasury) {
    const sums = `${what} costs ${cost} credits, and you have ${realm.treasury} left`;
    return new Refusal('unaffordable', `${sums}.${HOW_TO_AFFORD}`);
  }
  realm.treasury -= cost;
  return null;
}
