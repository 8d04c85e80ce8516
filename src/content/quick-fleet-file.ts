import { stringify } from 'yaml';
import { z } from 'zod';
import { folded, notOneOf, spelling } from '../rules/nearest.ts';
import { armory, type Commander, type Force, HULL_NAMES, type QuickWeapon } from '../rules/quick/fleet.ts';
import { checkShip, MOST_QUICK_SHIPS } from '../rules/quick/limits.ts';
import { Refusal } from '../rules/refusal.ts';
import { fieldKey, fields, isMapping, list, name, reportRepeats, whole } from './fields.ts';
import { type EXPORT_FORMATS, fleetName, writeTable } from './fleet-file.ts';
import { writtenCommander, writtenQuickWeapon } from './quick-schema.ts';
import {
  eachShip,
  type ListedShip,
  names,
  readShipListWith,
  type ShipList,
  typedEntry,
  typedShip,
} from './ship-list.ts';
import { YamlFile } from './yaml-file.ts';

type Ship = Force['ships'][number];

export interface QuickFleetFile {
  name: string;
  commander?: Commander;
  /** Those that the file itself describes. */
  invented: QuickWeapon[];
  ships: Ship[];
}

/** A weapon's name as it is kept: "Plasma Lance" is plasma-lance. */
export const weaponId = (typed: string): string =>
  folded(typed)
    .trim()
    .replace(/[\s\p{Pd}]+/gu, '-');

/** Whether a hull is named on its own, and not as the end of a design such as "Concord cruiser". */
export const namesQuickHull = (source: string): boolean =>
  new RegExp(`(?<!\\p{L}{2} )(${HULL_NAMES.join('|')})`, 'iu').test(source);

function fromLine(written: unknown): unknown {
  if (typeof written !== 'string') return written;
  const { design, ...rest } = typedEntry(written, 'weapons');
  return { hull: design, ...rest };
}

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

function readDocument(source: string): (ShipList & Pick<QuickFleetFile, 'commander' | 'invented'>) | Refusal {
  const file = YamlFile.parse(source);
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
  const invented = fleet.weapons.map((weapon) => ({ ...weapon, id: weaponId(weapon.id) }));
  return { name: fleet.name, commander: fleet.commander, invented, ships };
}

/** The ids meant by "Drop Pod" or "2x anti-ship guns". What is not known is left as typed. */
function weaponsNamed(typed: string, invented: QuickWeapon[]): string[] {
  const ids = armory({ invented }).map(({ id }) => id);
  const singular = (word: string): string => fieldKey(weaponId(word)).replace(/s$/, '');
  const find = (word: string): string | undefined =>
    spelling(weaponId(word), ids) ?? ids.find((id) => singular(id) === singular(word));
  const alone = find(typed);
  if (alone) return [alone];
  if (/^(none|empty|unarmed|\p{Pd})$/iu.test(typed)) return [];
  const { design, count } = typedShip(typed);
  const counted = find(design);
  return counted && /^[1-9]$/.test(count) ? Array(Number(count)).fill(counted) : [typed];
}

function quickShip({ design, name, extras, where }: ListedShip, invented: QuickWeapon[]): Ship | Refusal {
  const [first = '', ...rest] = [design, ...extras]
    .flatMap((part) => part.split(/:|(?:^|\s)(?:with|and|&|\p{Pd})\s/iu))
    .map((part) => part.trim())
    .filter(Boolean);
  const hull = spelling(first.replace(/s$/i, ''), HULL_NAMES);
  if (!hull) return new Refusal('bad-file', `${where('hull')}: ${notOneOf(first, 'a hull', HULL_NAMES)}`);
  const ship = { name: name ?? null, hull, weapons: rest.flatMap((typed) => weaponsNamed(typed, invented)) };
  const refusal = checkShip(ship, { invented });
  return refusal ? new Refusal(refusal.code, `${where('weapons')}: ${refusal.message}`) : ship;
}

/** Its ships may carry the weapons that it describes, and those that its reader `owns`. The budget is not checked. */
export function readQuickFleetFile(source: string, fileName: string, owns: QuickWeapon[]): QuickFleetFile | Refusal {
  const listed = readShipListWith(source, fileName, readDocument);
  if (listed instanceof Refusal) return listed;
  const { commander, invented } = { commander: undefined, invented: [] as QuickWeapon[], ...listed };
  const ships = eachShip(listed, MOST_QUICK_SHIPS, (ship) => quickShip(ship, [...invented, ...owns]));
  if (ships instanceof Refusal) return ships;
  const name = fleetName(listed, fileName);
  return name instanceof Refusal ? name : { name, commander, invented, ships };
}

/** Text that `readQuickFleetFile` reads back. A table only names its invented weapons. */
export function writeQuickFleetFile(
  fleet: string,
  { commander, invented, ships }: Force,
  format: (typeof EXPORT_FORMATS)[number],
): string {
  if (format === 'csv')
    return writeTable(ships.map(({ hull, name, weapons }) => ({ fleet, hull, name, weapons: weapons.join(' + ') })));
  return stringify({
    name: fleet,
    commander,
    weapons: invented.length > 0 ? invented : undefined,
    ships: ships.map(({ hull, name, weapons }) => ({ hull, name: name ?? undefined, weapons: [...weapons] })),
  });
}
