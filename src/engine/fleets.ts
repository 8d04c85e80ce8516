import type { Format } from '../lib/format.ts';
import { byName, called, caseless, didYouMean, folded, isBlank, quoted } from '../lib/names.ts';
import { LONGEST_FLEET_NAME, MOST_SHIPS } from '../lib/ships.ts';
import { Refused } from './refused.ts';
import type { Caller } from './service.ts';
import type { Transaction } from './store/database.ts';
import { ownerOf, type Shelf } from './store/people/shelf.ts';

/** The ready fleets that a player's own do not hide. One that cannot fight hides its namesake too. */
export function unhidden<Ready extends { name: string }>(ready: Ready[], own: { name: string }[]): Ready[] {
  const taken = new Set(own.map(({ name }) => caseless(name)));
  return ready.filter(({ name }) => !taken.has(caseless(name)));
}

export function cannotFight(name: string, problem: string, editor = '/fleet edit'): Refused {
  return new Refused('illegal-fleet', `Your fleet ${quoted(name)} cannot fight. ${problem} ${editor} opens it.`);
}

export function fleetNamed<Named extends { name: string }>(
  fleets: Named[],
  name: string,
  lister = '/fleet list',
): Named {
  const fleet = called(name, fleets, byName);
  if (fleet) return fleet;
  const names = fleets.map((each) => each.name);
  throw new Refused(
    'no-fleet',
    `You have no fleet called ${quoted(name)} to use here.${didYouMean(name, names)} ${lister} shows them all, and why any cannot fight.`,
  );
}

/** The columns for a roster, if no other fleet of the caller's on that shelf has its name. */
export async function columnsFor<Listed extends { name: string; ships: unknown[] }>(
  tx: Transaction,
  shelf: Shelf<'fleet' | 'quickFleet'>,
  format: Format<Listed>,
  caller: Caller,
  roster: Listed,
  id = 0,
): Promise<{ key: string; data: string }> {
  const name = roster.name.trim();
  const key = caseless(name);
  const rows = await shelf.list(tx, ownerOf(caller));
  // A fleet may keep the name that it has, though a new one could not take it.
  const isNew = !rows.some((row) => row.id === id && row.key === key);
  if ((isNew && isBlank(name)) || name.length > LONGEST_FLEET_NAME)
    throw new Refused('bad-name', `A fleet needs a name of 1 to ${LONGEST_FLEET_NAME} characters that can be seen.`);
  if (roster.ships.length > MOST_SHIPS) throw new Refused('too-many-ships', `A fleet has at most ${MOST_SHIPS} ships.`);
  if (isNew && rows.some((row) => row.id !== id && folded(row.key) === folded(key))) {
    throw new Refused(
      'fleet-exists',
      `You already have a fleet called ${quoted(name)}. Give this one another name, or delete that one.`,
    );
  }
  return { key, data: format.encode({ ...roster, name }) };
}

/** The stem, numbered if one of these fleets has it. */
export function nameBeside(fleets: { name: string }[], stem: string): string {
  const taken = new Set(fleets.map(({ name }) => folded(name)));
  let name = stem;
  for (let number = 2; taken.has(folded(name)); number++) name = `${stem.slice(0, LONGEST_FLEET_NAME - 3)} ${number}`;
  return name;
}
