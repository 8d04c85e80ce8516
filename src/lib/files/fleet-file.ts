import { stringify } from 'csv-stringify/sync';
import { isBlank } from '../names.ts';
import { badFile, type Refusal } from '../refusal.ts';
import { LONGEST_FLEET_NAME } from '../ships.ts';
import { tidyName } from './fields.ts';
import { guardedCell, type ShipList } from './ship-list.ts';

/** A fleet that does not name itself takes its file's name. */
export function fleetName(listed: ShipList, fileName: string): string | Refusal {
  const name = tidyName(listed.name ?? fileName.replace(/\.\w*$/, '').slice(0, LONGEST_FLEET_NAME));
  if (listed.name && isBlank(name)) return badFile("The fleet's name has only invisible characters.");
  if (name.length <= LONGEST_FLEET_NAME) return name;
  return badFile(`A fleet's name has at most ${LONGEST_FLEET_NAME} characters.`);
}

export const EXPORT_FORMATS = ['yaml', 'csv'] as const;

export function writeTable(rows: object[]): string {
  // The mark tells Excel that the file is UTF-8.
  return stringify(rows, { header: true, bom: true, cast: { string: guardedCell } });
}
