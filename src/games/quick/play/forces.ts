import { z } from 'zod';
import { cannotFight, fleetNamed, unhidden } from '../../../engine/fleets.ts';
import type { Caller } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { type Owner, ownerOf, Shelf } from '../../../engine/store/people/shelf.ts';
import { Format } from '../../../lib/format.ts';
import { quoted } from '../../../lib/names.ts';
import { quickStock } from '../content/stock.ts';
import {
  type Commander,
  commanderSchema,
  DEFAULT_COMMANDER,
  type Force,
  type QuickWeapon,
  quickShipSchema,
  quickWeaponSchema,
} from '../rules/fleet.ts';
import { checkForce, forceCost } from '../rules/limits.ts';
import { isLegal } from '../rules/power.ts';

export interface NamedForce {
  name: string;
  force: Force;
  cost: number;
}

/** One of a player's own fleets. It is kept even while it may not fight. */
export interface OwnForce extends NamedForce {
  id: number;
  /** Rises with each change, so that a panel cannot act on a list that it has not shown. */
  revision: number;
  problem: string | null;
}

export interface OwnWeapon {
  id: number;
  weapon: QuickWeapon;
  status: 'legal' | 'approved' | 'waiting' | 'too strong';
  /** Another design of it, for which a GM was asked. The weapon stays as it is until that is approved. */
  upgrade?: OwnWeapon;
}

/** An upgrade's row has its weapon's key and then this, which no weapon's id has. */
export const UPGRADE = '(upgrade)';

export const COMMANDERS = new Shelf('quickCommander');
export const WEAPONS = new Shelf('quickWeapon', UPGRADE);
export const FLEETS = new Shelf('quickFleet');

/** All that a player keeps for quick battles in one server, judged by their stats as they are now. */
export interface Arsenal {
  commander: Commander;
  weapons: OwnWeapon[];
  /** Newest first. */
  fleets: OwnForce[];
}

/** An arsenal on either side of a change, from which its owner is told what that affects. */
export interface Change {
  before: Arsenal;
  after: Arsenal;
}

const rosterSchema = z.object({ name: z.string(), ships: z.array(quickShipSchema) });
export type QuickRoster = z.infer<typeof rosterSchema>;

export const ROSTER_FORMAT = new Format('quick fleet', rosterSchema);
export const COMMANDER_FORMAT = new Format('commander', commanderSchema);
export const WEAPON_FORMAT = new Format('weapon', quickWeaponSchema);

export async function commanderOf(db: Transaction, serverId: string, userId: string): Promise<Commander> {
  const [row] = await COMMANDERS.list(db, { serverId, userId });
  return row ? COMMANDER_FORMAT.decode(row.data) : DEFAULT_COMMANDER;
}

/** The stats on which power depends. An approval holds only while they stay the same. */
export const armsStats = ({ ranged, close, strength }: Commander): string => `${ranged}/${close}/${strength}`;

export const mayFire = ({ status }: OwnWeapon): boolean => status === 'legal' || status === 'approved';

export function ownWeapon(
  row: { id: number; data: string; asked: boolean; approvedFor: string | null },
  commander: Commander,
): OwnWeapon {
  const own = { id: row.id, weapon: WEAPON_FORMAT.decode(row.data) };
  if (isLegal(commander, own.weapon)) return { ...own, status: 'legal' };
  if (row.approvedFor === armsStats(commander)) return { ...own, status: 'approved' };
  return { ...own, status: row.asked ? 'waiting' : 'too strong' };
}

function named(name: string, force: Force): NamedForce {
  return { name, force, cost: forceCost(force) };
}

export function judged(
  { name, ships }: QuickRoster,
  { commander, weapons }: Omit<Arsenal, 'fleets'>,
): Omit<OwnForce, 'id' | 'revision'> {
  const carried = weapons.filter(({ weapon }) => ships.some((ship) => ship.weapons.includes(weapon.id)));
  const force = { commander, invented: carried.map(({ weapon }) => weapon), ships };
  const barred = carried.find((own) => !mayFire(own));
  const unapproved =
    barred && `${quoted(barred.weapon.id)} is over your power limit, and no GM has approved it. See /quick weapon.`;
  return { ...named(name, force), problem: checkForce(force)?.message ?? unapproved ?? null };
}

export async function arsenalOf(db: Transaction, owner: Owner): Promise<Arsenal> {
  const where = ownerOf(owner);
  const commander = await commanderOf(db, owner.serverId, owner.userId);
  const invented = await WEAPONS.list(db, where);
  const weapons = invented
    .filter(({ key }) => !key.endsWith(UPGRADE))
    .map((row) => {
      const upgrade = invented.find(({ key }) => key === row.key + UPGRADE);
      return { ...ownWeapon(row, commander), upgrade: upgrade && ownWeapon(upgrade, commander) };
    });
  const rows = (await FLEETS.list(db, where)).reverse();
  const fleets = rows.map(({ id, revision, data }) => ({
    id,
    revision,
    ...judged(ROSTER_FORMAT.decode(data), { commander, weapons }),
  }));
  return { commander, weapons, fleets };
}

export function myArsenal(caller: Caller): Promise<Arsenal> {
  return arsenalOf(caller.service.db, caller);
}

export function readyForces(commander = DEFAULT_COMMANDER): NamedForce[] {
  return quickStock().quickFleets.map(({ name, ships }) => named(name, { commander, invented: [], ships }));
}

/** A player's own fleets, then the ready ones that those do not hide. */
export function withReady<Own extends NamedForce>(own: Own[], commander: Commander): (Own | NamedForce)[] {
  return [...own, ...unhidden(readyForces(commander), own)];
}

/** The caller's fleets that may fight, newest first, then the ready ones. All are under the caller's commander. */
export async function usableForces(caller: Caller): Promise<NamedForce[]> {
  const { commander, fleets } = await myArsenal(caller);
  return withReady(fleets, commander)
    .filter((each) => !('problem' in each && each.problem))
    .map(({ name, force, cost }) => ({ name, force, cost }));
}

/** One of `usableForces`, or the reason why it is not among them. */
export async function usableForce(caller: Caller, name: string): Promise<NamedForce> {
  const { commander, fleets } = await myArsenal(caller);
  const fleet = fleetNamed(withReady(fleets, commander), name, '/quick fleet');
  if ('problem' in fleet && fleet.problem) throw cannotFight(fleet.name, fleet.problem, '/quick fleet');
  return fleet;
}
