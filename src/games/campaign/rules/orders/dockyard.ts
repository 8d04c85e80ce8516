import { notOneOf } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { tagOf } from '../events.ts';
import type { Ledger } from '../ledger.ts';
import { repairCost, resupplyCost } from '../prices.ts';
import { realmOf, shipyardsOf, support } from '../realms.ts';
import { commission } from '../setup.ts';
import { souls, unscarred } from '../vessel.ts';
import { checkHarbour, freeForce, pay } from './find.ts';
import type { OrderOf } from './order.ts';
import { checkName } from './ships.ts';

export function build({ campaign, events }: Ledger, seat: number, order: OrderOf<'build'>): Refusal | null {
  const realm = realmOf(campaign, seat);
  const shipyards = shipyardsOf(campaign, seat);
  if (!shipyards.includes(order.place))
    return new Refusal('no-shipyard', notOneOf(order.place, 'a shipyard that you hold', shipyards));
  const design = realm.navy.designs.find(({ id }) => id === order.design);
  const ids = realm.navy.designs.map(({ id }) => id);
  if (!design) return new Refusal('no-design', notOneOf(order.design, 'a design of your navy', ids));
  const { ships, most } = support(campaign, seat);
  if (ships + 1 > most + design.docks) {
    const cure = 'Build one with dock points, or take a shipyard.';
    return new Refusal('unsupported', `You have ${ships} ships, and your dock points support ${most}. ${cure}`);
  }
  const refusal =
    (order.name === null ? null : checkName(order.name)) ??
    checkHarbour(campaign, seat, order.place, 'shipyard', 'Building') ??
    pay(realm, design.cost, `A ${design.name}`);
  if (refusal) return refusal;
  const ship = commission(realm, { name: order.name, design, refits: [], officer: null });
  campaign.slips.push({ seat, place: order.place, ship });
  events.push({ type: 'built', seat, ship: tagOf(ship), place: order.place, cost: design.cost, souls: souls(ship) });
  return null;
}

const WORK = {
  repair: { name: 'Repair', needs: 'shipyard', costOf: repairCost },
  resupply: { name: 'Resupply', needs: 'port', costOf: resupplyCost },
} as const;

/** Repairs or resupplies in full. */
export function restore(
  { campaign, events }: Ledger,
  seat: number,
  order: OrderOf<'repair' | 'resupply'>,
): Refusal | null {
  const force = freeForce(campaign, seat, order.force);
  if (force instanceof Refusal) return force;
  const { name, needs, costOf } = WORK[order.kind];
  const named = order.ship ?? force.id;
  const bills = force.ships
    .filter(({ id }) => id === (order.ship ?? id))
    .map((ship) => ({ ship, cost: costOf(campaign.terms, ship) }));
  if (bills.length === 0) return new Refusal('no-ship', `${named} is not in ${force.id}.`);
  const total = bills.reduce((sum, { cost }) => sum + cost, 0);
  if (total === 0) return new Refusal('no-need', `${named} needs no ${order.kind}.`);
  const refusal =
    checkHarbour(campaign, seat, force.at, needs, name) ?? pay(realmOf(campaign, seat), total, `${name} of ${named}`);
  if (refusal) return refusal;
  for (const { ship, cost } of bills.filter((bill) => bill.cost > 0)) {
    const { hull, armor, knockedOut, ...stores } = unscarred(ship);
    const paid = { seat, ship: tagOf(ship), cost };
    if (order.kind === 'repair') events.push({ type: 'repaired', ...paid });
    else events.push({ type: 'resupplied', ...paid, souls: souls(stores) - souls(ship) });
    Object.assign(ship, order.kind === 'repair' ? { hull, armor, knockedOut } : stores);
  }
  return null;
}
