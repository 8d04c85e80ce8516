import { Refusal } from '../../../../lib/refusal.ts';
import { tagOf } from '../events.ts';
import type { Ledger } from '../ledger.ts';
import { repairCost, resupplyCost } from '../prices.ts';
import { realmOf, shipyardsOf, support } from '../realms.ts';
import { commission } from '../setup.ts';
import { souls, unscarred } from '../vessel.ts';
import { checkHarbour, freeForce, pay } from './find.ts';
import type { OrderOf } from './order.ts';
import { refuse, work } from './refusals.ts';
import { checkName } from './ships.ts';

export function build({ campaign, events }: Ledger, seat: number, order: OrderOf<'build'>): Refusal | null {
  const realm = realmOf(campaign, seat);
  const shipyards = shipyardsOf(campaign, seat);
  if (!shipyards.includes(order.place)) return refuse('no-shipyard/build', order.place, shipyards);
  const design = realm.navy.designs.find(({ id }) => id === order.design);
  const ids = realm.navy.designs.map(({ id }) => id);
  if (!design) return refuse('no-design', order.design, ids);
  const { ships, most } = support(campaign, seat);
  if (ships + 1 > most + design.docks) return refuse('unsupported', ships, most);
  const refusal =
    (order.name === null ? null : checkName(order.name)) ??
    checkHarbour(campaign, seat, order.place, 'shipyard', work('build')) ??
    pay(realm, design.cost, work('ship', design.name));
  if (refusal) return refusal;
  const ship = commission(realm, { name: order.name, design, refits: [], officer: null });
  campaign.slips.push({ seat, place: order.place, ship });
  events.push({ type: 'built', seat, ship: tagOf(ship), place: order.place, cost: design.cost, souls: souls(ship) });
  return null;
}

const WORK = {
  repair: { needs: 'shipyard', costOf: repairCost },
  resupply: { needs: 'port', costOf: resupplyCost },
} as const;

/** Repairs or resupplies in full. */
export function restore(
  { campaign, events }: Ledger,
  seat: number,
  order: OrderOf<'repair' | 'resupply'>,
): Refusal | null {
  const force = freeForce(campaign, seat, order.force);
  if (force instanceof Refusal) return force;
  const { needs, costOf } = WORK[order.kind];
  const named = order.ship ?? force.id;
  const bills = force.ships
    .filter(({ id }) => id === (order.ship ?? id))
    .map((ship) => ({ ship, cost: costOf(campaign.terms, ship) }));
  if (bills.length === 0) return refuse('no-ship/in-force', named, force.id);
  const total = bills.reduce((sum, { cost }) => sum + cost, 0);
  if (total === 0) return refuse('no-need', named, order.kind);
  const refusal =
    checkHarbour(campaign, seat, force.at, needs, work(order.kind, null)) ??
    pay(realmOf(campaign, seat), total, work(order.kind, named));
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
