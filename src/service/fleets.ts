import { navyNamed } from '../content/fleet-file.ts';
import { MOST_SHIPS } from '../content/navy-schema.ts';
import { LONGEST_FLEET_NAME, muster, type Roster, rosterSchema, type Verdict } from '../content/roster.ts';
import type { Content } from '../content/stock.ts';
import type { Fleet } from '../rules/battle/fleet.ts';
import { didYouMean, folded, quoted } from '../rules/nearest.ts';
import type { Transaction } from './database.ts';
import { Refused, unlessRefused } from './refused.ts';
import { type Caller, once } from './service.ts';
import { decode, encode } from './stored.ts';
import { contentFor } from './uploads.ts';

/** One of a player's own fleets. It is kept even while it may not fight. */
export interface OwnFleet extends Verdict {
  id: number;
  /** Rises with each change, so that a panel cannot act on a list that it has not shown. */
  revision: number;
  roster: Roster;
}

export const keyOf = (name: string): string => folded(name.trim());
export type Owner = Pick<Caller, 'serverId' | 'userId'>;
export const ownerOf = ({ serverId, userId }: Owner): Owner => ({ serverId, userId });

function ownFleet({ id, revision, data }: { id: number; revision: number; data: string }, content: Content): OwnFleet {
  const roster = decode(rosterSchema, data);
  return { id, revision, roster, ...muster(roster, content) };
}

export async function readyFleets(caller: Caller): Promise<Fleet[]> {
  return (await contentFor(caller)).navies.flatMap((navy) => navy.fleets);
}

/** The caller's fleets in this server, newest first. */
export async function myFleets(caller: Caller): Promise<OwnFleet[]> {
  const content = await contentFor(caller);
  const rows = await caller.service.db.fleet.findMany({ where: ownerOf(caller), orderBy: { id: 'desc' } });
  return rows.map((row) => ownFleet(row, content));
}

/** The caller's own fleets that may fight, then the ready ones that those do not hide. */
export async function usableFleets(caller: Caller): Promise<Fleet[]> {
  const mine = (await myFleets(caller)).flatMap(({ fleet, problems }) => (problems.length === 0 ? fleet : []));
  const taken = new Set(mine.map(({ name }) => keyOf(name)));
  return [...mine, ...(await readyFleets(caller)).filter(({ name }) => !taken.has(keyOf(name)))];
}

export function fleetNamed<Named extends { name: string }>(
  fleets: Named[],
  name: string,
  lister = '/fleet list',
): Named {
  const fleet = fleets.find((each) => keyOf(each.name) === keyOf(name));
  if (fleet) return fleet;
  const names = fleets.map((each) => each.name);
  throw new Refused(
    'no-fleet',
    `You have no fleet called ${quoted(name)} to use here.${didYouMean(name, names)} ${lister} shows them all, and why any cannot fight.`,
  );
}

export async function myFleetNamed(caller: Caller, name: string): Promise<OwnFleet> {
  return fleetNamed(
    (await myFleets(caller)).map((own) => ({ ...own, name: own.roster.name })),
    name,
  );
}

async function rowOf(
  db: Transaction,
  caller: Caller,
  id: number,
): Promise<{ id: number; revision: number; data: string }> {
  const row = await db.fleet.findFirst({ where: { id: id | 0, ...ownerOf(caller) } });
  if (row) return row;
  throw new Refused('no-fleet', 'You have no such fleet. /fleet list shows yours.');
}

export async function myFleet(caller: Caller, id: number): Promise<OwnFleet> {
  return ownFleet(await rowOf(caller.service.db, caller, id), await contentFor(caller));
}

/** The columns for a roster, if no other fleet of the caller's in that table has its name. */
export async function columnsFor(
  table: { count(query: { where: Owner & { key: string; id: { not: number } } }): Promise<number> },
  caller: Caller,
  roster: { name: string; ships: unknown[] },
  id = 0,
): Promise<{ key: string; data: string }> {
  const name = roster.name.trim();
  const key = keyOf(name);
  if (key === '' || name.length > LONGEST_FLEET_NAME)
    throw new Refused('bad-name', `A fleet needs a name of 1 to ${LONGEST_FLEET_NAME} characters.`);
  if (roster.ships.length > MOST_SHIPS) throw new Refused('too-many-ships', `A fleet has at most ${MOST_SHIPS} ships.`);
  if (await table.count({ where: { ...ownerOf(caller), key, id: { not: id } } })) {
    throw new Refused(
      'fleet-exists',
      `You already have a fleet called ${quoted(name)}. Give this one another name, or delete that one.`,
    );
  }
  return { key, data: encode({ ...roster, name }) };
}

async function requireBerth(tx: Transaction, caller: Caller): Promise<void> {
  const most = caller.service.limits.fleets;
  const own = await tx.fleet.count({ where: ownerOf(caller) });
  if (own >= most.user)
    throw new Refused(
      'too-many-fleets',
      `You have ${own} fleets in this server, which is the most. Use /fleet delete first.`,
    );
  if ((await tx.fleet.count({ where: { serverId: caller.serverId } })) >= most.server) {
    throw new Refused(
      'too-many-fleets',
      `This server has reached the limit of ${most.server} fleets. Use /fleet delete first, or bring a ready fleet.`,
    );
  }
}

export async function registerFleet(caller: Caller, roster: Roster): Promise<OwnFleet> {
  const row = await once(caller, async (tx) => {
    await requireBerth(tx, caller);
    return tx.fleet.create({ data: { ...ownerOf(caller), ...(await columnsFor(tx.fleet, caller, roster)) } });
  });
  return ownFleet(row, await contentFor(caller));
}

/** A name that none of the caller's fleets has. */
export async function freeName(caller: Caller, stem: string): Promise<string> {
  return nameBeside(
    (await myFleets(caller)).map(({ roster }) => roster),
    stem,
  );
}

/** The stem, numbered if one of these fleets has it. */
export function nameBeside(fleets: { name: string }[], stem: string): string {
  const taken = new Set(fleets.map(({ name }) => keyOf(name)));
  let name = stem;
  for (let number = 2; taken.has(keyOf(name)); number++) name = `${stem.slice(0, LONGEST_FLEET_NAME - 3)} ${number}`;
  return name;
}

export async function startFleet(caller: Caller, navy: string, name?: string): Promise<OwnFleet> {
  const { id } = unlessRefused(navyNamed(await contentFor(caller), navy));
  return registerFleet(caller, { name: name ?? (await freeName(caller, 'New fleet')), navy: id, ships: [] });
}

/** Applies a change to the revision that the caller was looking at. If that is no longer current, it gives null. */
export async function changeFleet(
  caller: Caller,
  id: number,
  revision: number,
  change: (roster: Roster, content: Content) => Roster,
): Promise<OwnFleet | null> {
  const content = await contentFor(caller);
  return once(caller, async (tx) => {
    const row = await rowOf(tx, caller, id);
    if (row.revision !== revision) return null;
    const data = {
      ...(await columnsFor(tx.fleet, caller, change(decode(rosterSchema, row.data), content), id)),
      revision: revision + 1,
    };
    const { count } = await tx.fleet.updateMany({ where: { id, revision }, data });
    return count === 0 ? null : ownFleet({ id, ...data }, content);
  });
}

export function deleteFleet(caller: Caller, id: number): Promise<void> {
  return once(caller, async (tx) => {
    await tx.fleet.delete({ where: { id: (await rowOf(tx, caller, id)).id } });
  });
}
