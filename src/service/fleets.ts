import { type Fleet, fleetSchema } from '../rules/battle/fleet.ts';
import { checkFleet } from '../rules/battle/fleet-limits.ts';
import { didYouMean, quoted } from '../rules/nearest.ts';
import { Refused, unlessRefused } from './refused.ts';
import { type Caller, once } from './service.ts';
import { decode, encode } from './stored.ts';

const MOST_FLEETS = 50;

const keyOf = (name: string): string => name.trim().toLowerCase();

export function readyFleets({ service }: Caller): Fleet[] {
  return service.content.navies.flatMap((navy) => navy.fleets);
}

/** The caller's fleets in this server, newest first. */
export async function myFleets({ service, serverId, userId }: Caller): Promise<Fleet[]> {
  const rows = await service.db.fleet.findMany({ where: { serverId, userId }, orderBy: { id: 'desc' } });
  return rows.map((row) => decode(fleetSchema, row.data));
}

/** The caller's own fleets, then the ready ones that those do not hide. */
export async function usableFleets(caller: Caller): Promise<Fleet[]> {
  const mine = await myFleets(caller);
  const taken = new Set(mine.map(({ name }) => keyOf(name)));
  return [...mine, ...readyFleets(caller).filter(({ name }) => !taken.has(keyOf(name)))];
}

export function fleetNamed(fleets: Fleet[], name: string): Fleet {
  const fleet = fleets.find((each) => keyOf(each.name) === keyOf(name));
  if (fleet) return fleet;
  const names = fleets.map((each) => each.name);
  throw new Refused(
    'no-fleet',
    `There is no fleet called ${quoted(name)}.${didYouMean(name, names)} /fleet list shows them all.`,
  );
}

export async function registerFleet(caller: Caller, fleet: Fleet): Promise<void> {
  unlessRefused(checkFleet(fleet, caller.service.content.numbers));
  const owner = { serverId: caller.serverId, userId: caller.userId };
  const key = keyOf(fleet.name);
  if (key === '') throw new Refused('no-name', 'A fleet needs a name.');
  await once(caller, async (tx) => {
    if (await tx.fleet.count({ where: { ...owner, key } })) {
      throw new Refused('fleet-exists', `You already have a fleet called "${fleet.name}". Give this one another name.`);
    }
    if ((await tx.fleet.count({ where: owner })) >= MOST_FLEETS) {
      throw new Refused('too-many-fleets', `You have ${MOST_FLEETS} fleets in this server, which is the most.`);
    }
    await tx.fleet.create({ data: { ...owner, key, data: encode(fleet) } });
  });
}
