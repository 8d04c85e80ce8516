import { columnsFor, fleetNamed, nameBeside, unhidden } from '../../../engine/fleets.ts';
import { Refused, unlessRefused } from '../../../engine/refused.ts';
import { type Caller, once } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { ownerOf, Shelf } from '../../../engine/store/people/shelf.ts';
import { type Edition, outOfEdition } from '../../../lib/edition.ts';
import { Format } from '../../../lib/format.ts';
import type { Refusal } from '../../../lib/refusal.ts';
import { mapYielding } from '../../../lib/work-queue.ts';
import { navyNamed } from '../content/fleet-file.ts';
import { muster, type Roster, rosterSchema, type Verdict } from '../content/roster.ts';
import type { Content } from '../content/stock.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { type ContentOf, contentByNavy, contentFor } from './content.ts';

const FLEET_FORMAT = new Format('fleet', rosterSchema);

/** One of a player's own fleets. It is kept even while it may not fight. */
export interface OwnFleet extends Verdict {
  id: number;
  /** Rises with each change, so that a panel cannot act on a list that it has not shown. */
  revision: number;
  roster: Roster;
  /** What it was judged by. */
  content: Content;
}

const FLEETS = new Shelf('fleet');
type Row = { id: number; revision: number; data: string };

function ownFleet({ id, revision, data }: Row, contentOf: ContentOf): OwnFleet {
  const roster = FLEET_FORMAT.decode(data);
  const content = contentOf(roster);
  return { id, revision, roster, content, ...muster(roster, content) };
}

export async function readyFleets(caller: Caller, edition?: Edition): Promise<Fleet[]> {
  return (await contentFor(caller, edition)).navies.flatMap((navy) => navy.fleets);
}

/** The caller's fleets in this server, newest first. */
export async function myFleets(caller: Caller, edition?: Edition): Promise<OwnFleet[]> {
  const contentOf = await contentByNavy(caller, edition);
  const rows = (await FLEETS.list(caller.service.db, ownerOf(caller))).reverse();
  return mapYielding(rows, (row) => ownFleet(row, contentOf));
}

export interface FleetChoices {
  /** The caller's own that may fight, newest first, then the ready ones. */
  usable: Fleet[];
  /** The caller's own that may not, and all whose navy is of another edition. */
  barred: { name: string; problem: string | Refusal }[];
  ready: Fleet[];
}

/** For a game of an edition or, with none, for one whose edition the fleet may yet settle. */
export async function fleetChoices(caller: Caller, edition?: Edition): Promise<FleetChoices> {
  const own = await myFleets(caller, edition);
  const { navies } = await contentFor(caller, edition);
  const foreign = new Map(navies.map((navy) => [navy.id, edition && outOfEdition(navy, edition)]));
  const ready = navies.flatMap(({ fleets }) => fleets);
  const owned = own.map(({ fleet }) => fleet);
  const others = unhidden(ready, owned).map((fleet) => ({ fleet, problems: [] }));
  const choices: FleetChoices = { usable: [], barred: [], ready: ready.filter(({ navy }) => !foreign.get(navy.id)) };
  for (const { fleet, problems } of [...own, ...others]) {
    const problem = problems[0] ?? foreign.get(fleet.navy.id);
    if (problem) choices.barred.push({ name: fleet.name, problem });
    else choices.usable.push(fleet);
  }
  return choices;
}

export async function usableFleets(caller: Caller, edition?: Edition): Promise<Fleet[]> {
  return (await fleetChoices(caller, edition)).usable;
}

export async function myFleetNamed(caller: Caller, name: string): Promise<OwnFleet> {
  const named = (await myFleets(caller)).map((own) => ({ ...own, name: own.roster.name }));
  return fleetNamed(named, name);
}

async function rowOf(db: Transaction, caller: Caller, id: number): Promise<Row> {
  const [row] = await FLEETS.list(db, { id: id | 0, ...ownerOf(caller) });
  if (row) return row;
  throw new Refused('no-fleet', 'You have no such fleet. /fleet list shows yours.');
}

export async function myFleet(caller: Caller, id: number): Promise<OwnFleet> {
  return ownFleet(await rowOf(caller.service.db, caller, id), await contentByNavy(caller));
}

async function requireBerth(tx: Transaction, caller: Caller): Promise<void> {
  const most = caller.service.limits.fleets;
  const own = await FLEETS.count(tx, ownerOf(caller));
  if (own >= most.user)
    throw new Refused(
      'too-many-fleets',
      `You have ${own} fleets in this server, which is the most. Use /fleet delete first.`,
    );
  if ((await FLEETS.count(tx, { serverId: caller.serverId })) >= most.server) {
    throw new Refused(
      'too-many-fleets',
      `This server has reached the limit of ${most.server} fleets. Use /fleet delete first, or bring a ready fleet.`,
    );
  }
}

export async function registerFleet(caller: Caller, roster: Roster): Promise<OwnFleet> {
  const row = await once(caller, async (tx) => {
    await requireBerth(tx, caller);
    return FLEETS.add(tx, caller, await columnsFor(tx, FLEETS, FLEET_FORMAT, caller, roster));
  });
  return ownFleet(row, await contentByNavy(caller));
}

export async function myRosters(caller: Caller): Promise<Roster[]> {
  const rows = await FLEETS.list(caller.service.db, ownerOf(caller));
  return rows.reverse().map(({ data }) => FLEET_FORMAT.decode(data));
}

/** A name that none of the caller's fleets has. */
export async function freeName(caller: Caller, stem: string): Promise<string> {
  return nameBeside(await myRosters(caller), stem);
}

export async function startFleet(caller: Caller, navy: string): Promise<OwnFleet> {
  const { id } = unlessRefused(navyNamed(await contentFor(caller), navy));
  return registerFleet(caller, { name: await freeName(caller, 'New fleet'), navy: id, ships: [] });
}

/** Applies a change to the revision that the caller was looking at. If that is no longer current, it gives null. */
export async function changeFleet(
  caller: Caller,
  id: number,
  revision: number,
  change: (roster: Roster, content: Content) => Roster,
): Promise<OwnFleet | null> {
  const contentOf = await contentByNavy(caller);
  return once(caller, async (tx) => {
    const row = await rowOf(tx, caller, id);
    if (row.revision !== revision) return null;
    const roster = FLEET_FORMAT.decode(row.data);
    const columns = await columnsFor(tx, FLEETS, FLEET_FORMAT, caller, change(roster, contentOf(roster)), id);
    const data = { ...columns, revision: revision + 1 };
    return (await FLEETS.change(tx, { id, revision }, data)) ? ownFleet({ id, ...data }, contentOf) : null;
  });
}

export function deleteFleet(caller: Caller, id: number): Promise<void> {
  return once(caller, async (tx) => FLEETS.remove(tx, { id: (await rowOf(tx, caller, id)).id }));
}
