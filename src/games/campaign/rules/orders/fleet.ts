import { byId } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { berthShortage } from '../../../hex/rules/ships/fleet-limits.ts';
import type { Ledger } from '../ledger.ts';
import { disbandEmpty, MOST_IN_A_FORCE, nextForceId, realmOf } from '../realms.ts';
import { neighbours, placeOf } from '../system.ts';
import type { Vessel } from '../vessel.ts';
import { freeForce } from './find.ts';
import type { OrderOf } from './order.ts';
import { refuse } from './refusals.ts';

export function checkTravel(id: string, ships: Vessel[]): Refusal | null {
  const cause = berthShortage({ ships });
  return cause && refuse('too-few-berths', id, cause);
}

export function move({ campaign }: Ledger, seat: number, order: OrderOf<'move'>): Refusal | null {
  const force = freeForce(campaign, seat, order.force);
  if (force instanceof Refusal) return force;
  const nameOf = (id: string): string => placeOf(campaign.system, id).name;
  const lanes = neighbours(campaign.system, force.at);
  if (!lanes.includes(order.to)) return refuse('no-lane', force.id, nameOf(force.at), lanes.map(nameOf));
  const refusal = checkTravel(force.id, force.ships);
  if (!refusal) force.heading = order.to;
  return refusal;
}

export function split({ campaign }: Ledger, seat: number, order: OrderOf<'split'>): Refusal | null {
  const force = freeForce(campaign, seat, order.force);
  if (force instanceof Refusal) return force;
  const leaving = force.ships.filter(({ id }) => order.ships.includes(id));
  const staying = force.ships.filter((ship) => !leaving.includes(ship));
  if (leaving.length === 0 || leaving.length < order.ships.length || staying.length === 0)
    return refuse('bad-split', force.ships.map(byId));
  const next = nextForceId(realmOf(campaign, seat));
  // The id is part of the order, so that later orders can name it whatever becomes of earlier ones.
  if (
    !new RegExp(`^${next.slice(0, 2)}\\d{1,4}$`).test(order.into) ||
    campaign.forces.some(({ id }) => id === order.into)
  )
    return refuse('bad-id', next);
  const refusal = force.heading === null ? null : checkTravel(force.id, staying);
  if (refusal) return refusal;
  force.ships = staying;
  campaign.forces.push({ ...force, id: order.into, heading: null, ships: leaving });
  const realm = realmOf(campaign, seat);
  realm.forcesNumbered = Math.max(realm.forcesNumbered, Number(order.into.slice(2)));
  return null;
}

export function merge({ campaign }: Ledger, seat: number, order: OrderOf<'merge'>): Refusal | null {
  const force = freeForce(campaign, seat, order.force);
  if (force instanceof Refusal) return force;
  const into = freeForce(campaign, seat, order.into);
  if (into instanceof Refusal) return into;
  if (force === into || force.at !== into.at) return refuse('apart', force.id, placeOf(campaign.system, force.at).name);
  const ships = [...into.ships, ...force.ships];
  if (ships.length > MOST_IN_A_FORCE) return refuse('too-large', MOST_IN_A_FORCE);
  const refusal = into.heading === null ? null : checkTravel(into.id, ships);
  if (refusal) return refusal;
  into.ships = ships;
  force.ships = [];
  disbandEmpty(campaign);
  return null;
}
