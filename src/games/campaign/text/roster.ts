import { counted, oneLine, tallied } from '../../../lib/wording.ts';
import { liveryOf } from '../../../ui/canvas/palette.ts';
import type { DrawnMap } from '../../../ui/canvas/picture.ts';
import { plain } from '../../../ui/text/text.ts';
import { drawShipSheet } from '../../hex/pictures/sheet/sheet.ts';
import { joined } from '../../hex/pictures/sheet/words.ts';
import { conditionOf } from '../../hex/rules/view.ts';
import { figures } from '../../hex/text/sheet.ts';
import { realmOf, sideOf } from '../rules/realms.ts';
import type { Campaign, TaskForce } from '../rules/state.ts';
import { placeOf } from '../rules/system.ts';
import { asShip, unscarred, type Vessel } from '../rules/vessel.ts';
import { nameIn } from './orders.ts';

const total = (counts: Record<string, number>): number => Object.values(counts).reduce((sum, each) => sum + each, 0);

function gauges(ship: Vessel): { name: string; now: number; full: number }[] {
  const full = unscarred(ship);
  const stats = ['hull', 'armor', 'crew', 'marines', 'pilots'] as const;
  return [
    ...stats.map((name) => ({ name, now: ship[name], full: full[name] })),
    ...(['ammo', 'craft'] as const).map((name) => ({ name, now: total(ship[name]), full: total(full[name]) })),
  ].filter((gauge) => gauge.full > 0);
}

/** What the ship is short of, and the gauges named `always`. Not escaped. */
export function conditionWords(ship: Vessel, always: string[] = []): string {
  const shown = gauges(ship).filter(({ name, now, full }) => now < full || always.includes(name));
  const out = ship.knockedOut.length > 0 && `${ship.knockedOut.join(', ')} knocked out`;
  return joined(...shown.map(({ name, now, full }) => `${name} ${now}/${full}`), out) || 'intact';
}

/** Not escaped. */
export function forceWords({ system }: Campaign, { at, ships, battle }: TaskForce): string {
  return `${counted(ships.length, 'ship')} ${battle === null ? 'at' : 'in the battle at'} ${placeOf(system, at).name}`;
}

function career({ refits }: Campaign, ship: Vessel): string {
  const fitted = tallied(ship.refits.map((id) => nameIn(refits, id)));
  return joined(
    ship.officer && `⭐ ${ship.officer}`,
    ship.experience > 0 && `${ship.experience} experience`,
    ship.battles > 0 && counted(ship.battles, 'battle'),
    ship.kills > 0 && counted(ship.kills, 'kill'),
    fitted.length > 0 && `🔧 ${plain(fitted.join(', '))}`,
  );
}

export function vesselLine(campaign: Campaign, ship: Vessel): string {
  const condition = plain(conditionWords(ship, ['hull', 'crew', 'ammo']));
  return `- **${ship.id} ${plain(ship.name)}** · ${joined(plain(ship.design.name), condition, career(campaign, ship))}`;
}

export function vesselSheet(campaign: Campaign, force: TaskForce, ship: Vessel): string[] {
  return [
    joined(plain(ship.design.name), `in ${force.id}: ${plain(forceWords(campaign, force))}`),
    career(campaign, ship) || 'It has yet to see battle.',
    ...figures(ship.design, asShip(ship, force.seat)),
  ];
}

export function drawVessel(campaign: Campaign, force: TaskForce, vessel: Vessel): Promise<DrawnMap> {
  const ship = asShip(vessel, force.seat);
  const place = oneLine(placeOf(campaign.system, force.at).name);
  return drawShipSheet(
    { ...ship, condition: conditionOf(ship) },
    { navy: realmOf(campaign, force.seat).navy, livery: liveryOf(sideOf(campaign, force.seat)), where: place },
  );
}
