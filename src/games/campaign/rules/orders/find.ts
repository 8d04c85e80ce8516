import { byId } from '../../../../lib/names.ts';
import type { Words } from '../../../../lib/phrase.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { areEnemies, forceOf, forcesOf, isContested, shipsIn } from '../realms.ts';
import type { Campaign, Realm, TaskForce } from '../state.ts';
import { placeOf } from '../system.ts';
import type { Vessel } from '../vessel.ts';
import { type Harbour, refuse } from './refusals.ts';

/** One of a seat's task forces that can take orders. */
export function freeForce(campaign: Campaign, seat: number, id: string): TaskForce | Refusal {
  const own = forcesOf(campaign, seat);
  const force = own.find((each) => each.id === id);
  if (!force) return refuse('no-force', id, own.map(byId));
  if (force.battle === null) return force;
  const { name } = placeOf(campaign.system, force.at);
  return refuse('engaged', id, name);
}

export function freeShip(campaign: Campaign, seat: number, id: string): { force: TaskForce; ship: Vessel } | Refusal {
  const own = shipsIn(forcesOf(campaign, seat));
  const ship = own.find((each) => each.id === id);
  if (!ship) return refuse('no-ship', id, own.map(byId));
  const force = freeForce(campaign, seat, forceOf(campaign, ship).id);
  return force instanceof Refusal ? force : { force, ship };
}

/** Work on ships needs a place that the seat or an ally holds, with no battle there, and sometimes its shipyard. */
export function checkHarbour(
  campaign: Campaign,
  seat: number,
  at: string,
  needs: Harbour,
  work: Words,
): Refusal | null {
  const { name, shipyard } = placeOf(campaign.system, at);
  const owner = campaign.owners[at];
  if (owner === undefined || areEnemies(campaign, seat, owner)) return refuse('not-held', work, needs, name);
  if (needs === 'shipyard' && shipyard === 0) return refuse('no-shipyard', work, name);
  if (isContested(campaign, at)) return refuse('blockaded', work, name);
  return null;
}

/** Takes the credits, or says why it cannot. */
export function pay(realm: Realm, cost: number, work: Words): Refusal | null {
  if (cost > realm.treasury) return refuse('unaffordable', work, cost, realm.treasury);
  realm.treasury -= cost;
  return null;
}
