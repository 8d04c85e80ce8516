import { byId } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { commandersFor } from '../../../hex/rules/ships/fleet-limits.ts';
import { type RefitStat, withRefit } from '../../../hex/rules/ships/refits.ts';
import { tagOf } from '../events.ts';
import type { Ledger } from '../ledger.ts';
import { forcesOf, realmOf, shipsIn } from '../realms.ts';
import { souls, unscarred, type Vessel } from '../vessel.ts';
import { checkHarbour, freeShip, pay } from './find.ts';
import type { OrderOf } from './order.ts';
import { refuse, work } from './refusals.ts';

export const LONGEST_SHIP_NAME = 40;

/** These improve the crew, and so need no shipyard. */
const CREW_ENHANCEMENTS: readonly RefitStat[] = ['crew', 'marines', 'computers'];

export function checkName(name: string): Refusal | null {
  if (name.trim() !== '' && name.length <= LONGEST_SHIP_NAME) return null;
  return refuse('bad-name', LONGEST_SHIP_NAME);
}

/** What a refit adds comes new. The damage that the ship had stays. */
function enlarge(ship: Vessel, design: Vessel['design']): void {
  const [before, after] = [unscarred(ship), unscarred({ design })];
  for (const stat of ['hull', 'armor', 'crew', 'marines', 'pilots'] as const) ship[stat] += after[stat] - before[stat];
  for (const store of ['ammo', 'craft'] as const) {
    const counts = Object.entries(ship[store]);
    ship[store] = Object.fromEntries(
      counts.map(([id, left]) => [id, left + (after[store][id] ?? 0) - (before[store][id] ?? 0)]),
    );
  }
  ship.design = design;
}

export function refit({ campaign, events }: Ledger, seat: number, order: OrderOf<'refit'>): Refusal | null {
  const found = freeShip(campaign, seat, order.ship);
  if (found instanceof Refusal) return found;
  const { force, ship } = found;
  const wanted = campaign.refits.find(({ id }) => id === order.refit);
  if (!wanted) return refuse('no-refit', order.refit, campaign.refits.map(byId));
  const design = withRefit(ship, wanted);
  if (design instanceof Refusal) return design;
  const needs = CREW_ENHANCEMENTS.includes(wanted.stat) ? 'port' : 'shipyard';
  const refusal = checkHarbour(campaign, seat, force.at, needs, wanted.name);
  if (refusal) return refusal;
  const before = souls(ship);
  enlarge(ship, design);
  ship.experience -= wanted.cost;
  ship.refits = [...ship.refits, wanted.id];
  events.push({ type: 'refitted', seat, ship: tagOf(ship), refit: wanted.id, souls: souls(ship) - before });
  return null;
}

export function appoint({ campaign, events }: Ledger, seat: number, order: OrderOf<'appoint'>): Refusal | null {
  const found = freeShip(campaign, seat, order.ship);
  if (found instanceof Refusal) return found;
  const { force, ship } = found;
  const { officer } = order;
  if (ship.officer === officer || ship.officer === 'admiral') return refuse('has-officer', ship.id, ship.officer);
  const ships = shipsIn(forcesOf(campaign, seat));
  const most = officer === 'admiral' ? 1 : commandersFor(ships.length);
  if (ships.filter((each) => each.officer === officer).length >= most) return refuse('officers', ships.length, most);
  const cost = campaign.terms.officerPrices[officer];
  const refusal =
    checkHarbour(campaign, seat, force.at, 'port', work('appoint')) ??
    pay(realmOf(campaign, seat), cost, work('officer', officer));
  if (refusal) return refusal;
  ship.officer = officer;
  events.push({ type: 'appointed', seat, ship: tagOf(ship), officer, cost });
  return null;
}

export function rename({ campaign }: Ledger, seat: number, order: OrderOf<'rename'>): Refusal | null {
  const found = freeShip(campaign, seat, order.ship);
  if (found instanceof Refusal) return found;
  const refusal = checkName(order.name);
  if (!refusal) found.ship.name = order.name.trim();
  return refusal;
}
