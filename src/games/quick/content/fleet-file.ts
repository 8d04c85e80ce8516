import { stringify } from 'yaml';
import { z } from 'zod';
import { EDITIONS, type Edition } from '../../../lib/edition.ts';
import { fields, isMapping, list, name, reportRepeats, whole } from '../../../lib/files/fields.ts';
import { type EXPORT_FORMATS, fleetName, writeTable } from '../../../lib/files/fleet-file.ts';
import {
  eachShip,
  type ListedShip,
  names,
  readShipListWith,
  type ShipList,
  typedEntry,
} from '../../../lib/files/ship-list.ts';
import { countedWord } from '../../../lib/files/typed-ships.ts';
import { MOST_FLEET_VALUES, YamlFile } from '../../../lib/files/yaml-file.ts';
import { caseless, finder, notOneOf, spelling } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { armory, type Commander, type Force, HULL_NAMES, type QuickWeapon } from '../rules/fleet.ts';
import { checkShip, MOST_QUICK_SHIPS } from '../rules/limits.ts';
import { writtenCommander, writtenQuickWeapon } from './schema.ts';

type Ship = Force['ships'][number];

export interface QuickFleetFile {
  edition?: Edition;
  name: string;
  commander?: Commander;
  /** Those that the file itself describes. */
  invented: QuickWeapon[];
  ships: Ship[];
}

/** A weapon's name as it is kept: "Plasma Lance" is plasma-lance. */
export const weaponId = (typed: string): string => caseless(typed).replace(/[\s\p{Pd}]+/gu, '-');

/** Whether a hull is named on its own, and not as the end of a design such as "Concord cruiser". */
export const namesQuickHull = (source: string): boolean =>
  new RegExp(`(?<!\\p{L}{2} )(${HULL_NAMES.join('|')})`, 'iu').test(source);

const fromLine = (written: unknown, context: z.RefinementCtx): unknown =>
  typedEntry(written, context, 'hull', 'weapons');

function withTidyId(written: unknown): unknown {
  return isMapping(written) && typeof written.id === 'string' ? { ...written, id: weaponId(written.id) } : written;
}

const writtenShip = fields({
  hull: name,
  count: whole(1, MOST_QUICK_SHIPS).default(1),
  name: name.optional(),
  weapons: names,
});

export const writtenQuickFleet = fields({
  edition: whole(1, 2).optional(),
  name: name.optional(),
  commander: writtenCommander.optional(),
  weapons: list(z.preprocess(withTidyId, writtenQuickWeapon), 'weapons', 0, 25)
    .superRefine((weapons, context) =>
      reportRepeats(
        context,
        weapons.map(({ id }, index) => ({ name: id, path: [index, 'id'] })),
      ),
    )
    .default([]),
  ships: list(z.preprocess(fromLine, writtenShip), 'ships', 1, MOST_QUICK_SHIPS),
});

/** Only a document has more than a name and ships. */
type Listed = ShipList & Partial<Pick<QuickFleetFile, 'edition' | 'commander' | 'invented'>>;

function readDocument(source: string): Listed | Refusal {
  const file = YamlFile.parse(source, MOST_FLEET_VALUES);
  if (file instanceof Refusal) return file;
  const fleet = file.read(writtenQuickFleet);
  if (fleet instanceof Refusal) return fleet;
  const ships = fleet.ships.map(
    ({ hull, count, name, weapons }, index): ListedShip => ({
      design: hull,
      count: String(count),
      name,
      extras: weapons,
      where: (field) => file.where(['ships', index, field]),
    }),
  );
  const edition = EDITIONS.find((each) => each === fleet.edition);
  const invented = fleet.weapons.map((weapon) => ({ ...weapon, id: weaponId(weapon.id) }));
  return { edition, name: fleet.name, commander: fleet.commander, invented, ships };
}

/** What parts a hull from its weapons, and one weapon from the next. A weapon's own name may hold it too. */
const JOINER = /(:|(?:^|\s)(?:with|and|&|\p{Pd})\s)/iu;
const MOST_JOINERS = 12;

/** The ids meant by "Drop Pod" or "2x anti-ship guns", if it is that. */
function weaponReader(invented: QuickWeapon[]): (typed: string) => string[] | undefined {
  const ids = armory({ invented }).map(({ id }) => id);
  const singular = (word: string): string => word.replace(/s$/i, '');
  const [exactly, roughly] = [finder(ids, (id) => id), finder(ids, singular)];
  const find = (word: string): string | undefined => {
    const id = weaponId(word.replaceAll('&', 'and'));
    return exactly(id)[0] ?? roughly(singular(id))[0];
  };
  return (typed) => {
    const alone = find(typed);
    if (alone) return [alone];
    if (/^(none|empty|unarmed|\p{Pd}|)$/iu.test(typed)) return [];
    const { word, count } = countedWord(typed);
    const counted = find(word);
    return counted && /^[1-9]$/.test(count) ? Array(Number(count)).fill(counted) : undefined;
  };
}

/** The weapons in "Fire and Fury and 2x lance", longest name first. What is not known is left as typed. */
function weaponsIn(part: string, read: ReturnType<typeof weaponReader>): string[] {
  // Words stand at the even places, and what joins them at the odd.
  const pieces = part.split(JOINER);
  if (pieces.length > 2 * MOST_JOINERS) return [part];
  const found: string[] = [];
  for (let from = 0; from < pieces.length; ) {
    let to = pieces.length;
    const typed = (): string => pieces.slice(from, to).join('').trim();
    while (to > from + 1 && !read(typed())) to -= 2;
    found.push(...(read(typed()) ?? [typed()]));
    from = to + 1;
  }
  return found;
}

const hullNamed = (word: string): Ship['hull'] | undefined => spelling(word.trim().replace(/s$/i, ''), HULL_NAMES);

function quickShip({ design, name, extras, where }: ListedShip, invented: QuickWeapon[]): Ship | Refusal {
  const [first = '', , ...rest] = design.split(JOINER);
  const hull = hullNamed(first);
  if (!hull) return new Refusal('bad-file', `${where('hull')}: ${notOneOf(first.trim(), 'a hull', HULL_NAMES)}`);
  const read = weaponReader(invented);
  const ship = {
    name: name ?? null,
    hull,
    weapons: [rest.join(''), ...extras].flatMap((part) => weaponsIn(part, read)),
  };
  const refusal = checkShip(ship, { invented });
  return refusal ? new Refusal(refusal.code, `${where('weapons')}: ${refusal.message}`) : ship;
}

/** Its ships may carry the weapons that it describes, and those that its reader `owns`. The budget is not checked. */
export function readQuickFleetFile(source: string, fileName: string, owns: QuickWeapon[]): QuickFleetFile | Refusal {
  const read = weaponReader(owns);
  const isExtra = (word: string): boolean => Boolean(read(word)?.length);
  const isDesign = (word: string): boolean => Boolean(hullNamed(word));
  const startsShip = (word: string): boolean => Boolean(hullNamed(word.split(JOINER, 1)[0] ?? '')) && !isExtra(word);
  const listed = readShipListWith(source, fileName, { startsShip, isExtra, isDesign }, readDocument);
  if (listed instanceof Refusal) return listed;
  const { edition, commander, invented = [] }: Listed = listed;
  const ships = eachShip(listed, MOST_QUICK_SHIPS, (ship) => quickShip(ship, [...invented, ...owns]));
  if (ships instanceof Refusal) return ships;
  const name = fleetName(listed, fileName);
  return name instanceof Refusal ? name : { edition, name, commander, invented, ships };
}

/** Text that `readQuickFleetFile` reads back. A table only names its invented weapons. */
export function writeQuickFleetFile(
  fleet: string,
  { edition, commander, invented, ships }: Force,
  format: (typeof EXPORT_FORMATS)[number],
): string {
  if (format === 'csv')
    return writeTable(ships.map(({ hull, name, weapons }) => ({ fleet, hull, name, weapons: weapons.join(' + ') })));
  return stringify({
    edition,
    name: fleet,
    commander,
    weapons: invented.length > 0 ? invented : undefined,
    ships: ships.map(({ hull, name, weapons }) => ({ hull, name: name ?? undefined, weapons: [...weapons] })),
  });
}

export const QUICK_FLEET_READER = { module: import.meta.url, read: readQuickFleetFile };
