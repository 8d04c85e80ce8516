import { z } from 'zod';
import { cannotFight, fleetNamed, unhidden } from '../../../engine/fleets.ts';
import { Refused } from '../../../engine/refused.ts';
import { type Caller, usualEdition } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { type Owner, ownerOf, Shelf } from '../../../engine/store/people/shelf.ts';
import { EDITIONS, type Edition, editionName, editionOf } from '../../../lib/edition.ts';
import { Format } from '../../../lib/format.ts';
import { byName, called, quoted } from '../../../lib/names.ts';
import { quickStock, readyForce, usualCommander } from '../content/stock.ts';
import {
  type Commander,
  commanderSchema,
  type Force,
  forceSchema,
  type QuickWeapon,
  quickShipSchema,
  quickWeaponSchema,
  STATS,
} from '../rules/fleet.ts';
import { checkForce, forceCost } from '../rules/limits.ts';
import { gapBetween } from '../rules/nearest.ts';
import { isLegal } from '../rules/power.ts';
import { marked } from '../rules/scale.ts';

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

/** A second-edition weapon's key starts with this, so each edition may have its own of one name. */
const SECOND = '(2)';
export const weaponKey = (id: string, edition: Edition): string => (edition === 2 ? SECOND + id : id);
export const editionOfKey = (key: string): Edition => (key.startsWith(SECOND) ? 2 : 1);

export const COMMANDERS = new Shelf('quickCommander');
export const WEAPONS = new Shelf('quickWeapon', UPGRADE);
export const FLEETS = new Shelf('quickFleet');

/** All that a player keeps for one edition in one server, judged by their stats as they are now. */
export interface Arsenal {
  edition: Edition;
  commander: Commander;
  /** The commander, if the player has set one. Until then, each ready fleet has its own. */
  chosen: Commander | undefined;
  weapons: OwnWeapon[];
  /** Newest first. */
  fleets: OwnForce[];
}

/** An arsenal on either side of a change, from which its owner is told what that affects. */
export interface Change {
  before: Arsenal;
  after: Arsenal;
}

const rosterSchema = z.object({
  edition: forceSchema.shape.edition,
  name: z.string(),
  ships: z.array(quickShipSchema),
});
export type QuickRoster = z.infer<typeof rosterSchema>;

export const ROSTER_FORMAT = new Format('quick fleet', rosterSchema);
/** The first edition's stats, and beside them the second's. */
const commandersSchema = z.object({
  ...(Object.fromEntries(STATS.map((stat) => [stat, z.int()])) as Record<keyof Commander, z.ZodInt>),
  second: commanderSchema.optional(),
});
export const COMMANDER_FORMAT = new Format('commander', commandersSchema);
export const WEAPON_FORMAT = new Format('weapon', quickWeaponSchema);

/** The commander that a player's row holds for an edition. */
export function chosenIn(row: { data: string } | undefined, edition: Edition): Commander | undefined {
  if (!row) return undefined;
  const { second, ...first } = COMMANDER_FORMAT.decode(row.data);
  return edition === 2 ? second : first;
}

/** The stats on which power depends. An approval holds only while they stay the same. */
export const armsStats = ({ ranged, close, strength }: Commander): string => `${ranged}/${close}/${strength}`;

export const mayFire = ({ status }: OwnWeapon): boolean => status === 'legal' || status === 'approved';

export function weaponCalled({ weapons }: Pick<Arsenal, 'weapons'>, id: string): OwnWeapon | undefined {
  return weapons.find(({ weapon }) => weapon.id === id);
}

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
  { edition, commander, weapons }: Omit<Arsenal, 'fleets'>,
): Omit<OwnForce, 'id' | 'revision'> {
  const carried = weapons.filter(({ weapon }) => ships.some((ship) => ship.weapons.includes(weapon.id)));
  const force = { ...marked(edition), commander, invented: carried.map(({ weapon }) => weapon), ships };
  const barred = carried.find((own) => !mayFire(own));
  const unapproved =
    barred && `${quoted(barred.weapon.id)} is over your power limit, and no GM has approved it. See /quick weapon.`;
  return { ...named(name, force), problem: checkForce(force)?.message ?? unapproved ?? null };
}

export async function arsenalsOf(db: Transaction, owner: Owner): Promise<Record<Edition, Arsenal>> {
  const where = ownerOf(owner);
  const [stats] = await COMMANDERS.list(db, where);
  const invented = await WEAPONS.list(db, where);
  const rosters = (await FLEETS.list(db, where)).map((row) => ({ ...row, roster: ROSTER_FORMAT.decode(row.data) }));
  const arsenal = (edition: Edition): Arsenal => {
    const chosen = chosenIn(stats, edition);
    const commander = chosen ?? usualCommander(edition);
    const weapons = invented
      .filter(({ key }) => editionOfKey(key) === edition && !key.endsWith(UPGRADE))
      .map((row) => {
        const upgrade = invented.find(({ key }) => key === row.key + UPGRADE);
        return { ...ownWeapon(row, commander), upgrade: upgrade && ownWeapon(upgrade, commander) };
      });
    const kept = { edition, commander, chosen, weapons };
    const fleets = rosters
      .filter(({ roster }) => editionOf(roster) === edition)
      .map(({ id, revision, roster }) => ({ id, revision, ...judged(roster, kept) }));
    return { ...kept, fleets: fleets.reverse() };
  };
  return { 1: arsenal(1), 2: arsenal(2) };
}

export async function arsenalOf(db: Transaction, owner: Owner, edition: Edition): Promise<Arsenal> {
  return (await arsenalsOf(db, owner))[edition];
}

/** The arsenal that has this fleet or weapon, if either has. */
export async function arsenalWith(
  db: Transaction,
  owner: Owner,
  shelf: 'fleets' | 'weapons',
  id: number,
): Promise<Arsenal> {
  const arsenals = await arsenalsOf(db, owner);
  return arsenals[EDITIONS.find((edition) => arsenals[edition][shelf].some((own) => own.id === id)) ?? 1];
}

export function myArsenal(caller: Caller, edition = usualEdition(caller)): Promise<Arsenal> {
  return arsenalOf(caller.service.db, caller, edition);
}

/** Under a commander, those that were made for the most similar one come first. Without, each has its own. */
export function readyForces(edition: Edition = 1, commander?: Commander): NamedForce[] {
  const { quickFleets } = quickStock(edition);
  const gap = (fleet: (typeof quickFleets)[number]): number =>
    commander && fleet.commander ? gapBetween(commander, fleet.commander.stats) : 0;
  return quickFleets
    .toSorted((a, b) => gap(a) - gap(b))
    .map((fleet) => named(fleet.name, readyForce(fleet, edition, commander)));
}

/** A player's own fleets, legal or not, then the ready ones that those do not hide. */
function withReady({ edition, chosen, fleets }: Arsenal): (OwnForce | NamedForce)[] {
  return [...fleets, ...unhidden(readyForces(edition, chosen), fleets)];
}

/** Those of an edition or, with none asked for, the usual one's and then the caller's own of the other. */
export async function allForces(caller: Caller, asked?: Edition): Promise<(OwnForce | NamedForce)[]> {
  const arsenals = await arsenalsOf(caller.service.db, caller);
  const listed = withReady(arsenals[asked ?? usualEdition(caller)]);
  const others = asked ? [] : arsenals[usualEdition(caller) === 1 ? 2 : 1].fleets;
  return [...unhidden(listed, others), ...others];
}

/** The edition asked for, or else that of the fleet named, or else the usual one. */
export async function editionFor(
  caller: Caller,
  { edition, fleet }: { edition?: Edition; fleet?: string },
): Promise<Edition> {
  const found = edition === undefined && fleet !== undefined && called(fleet, await allForces(caller), byName);
  return found ? editionOf(found.force) : (edition ?? usualEdition(caller));
}

/** Those of `allForces` that may fight. */
export async function usableForces(caller: Caller, asked?: Edition): Promise<NamedForce[]> {
  return (await allForces(caller, asked)).filter((each) => !('problem' in each && each.problem));
}

/** One of an edition's `allForces`, or the reason why it is not among them. */
export async function forceNamed(caller: Caller, name: string, edition: Edition): Promise<OwnForce | NamedForce> {
  const arsenals = await arsenalsOf(caller.service.db, caller);
  const listed = withReady(arsenals[edition]);
  const other = !called(name, listed, byName) && called(name, arsenals[edition === 1 ? 2 : 1].fleets, byName);
  if (!other) return fleetNamed(listed, name, '/quick fleet');
  const advice = edition === 2 ? '/quick fleet offers its nearest legal form.' : 'Bring another.';
  throw new Refused(
    'other-edition',
    `Your fleet ${quoted(other.name)} is of the ${editionName(editionOf(other.force))}, and this is the ${editionName(edition)}. ${advice}`,
  );
}

export async function usableForce(caller: Caller, name: string, edition: Edition): Promise<NamedForce> {
  const fleet = await forceNamed(caller, name, edition);
  if ('problem' in fleet && fleet.problem) throw cannotFight(fleet.name, fleet.problem, '/quick fleet');
  return fleet;
}
