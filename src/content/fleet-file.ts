import { stringify } from 'csv-stringify/sync';
import { stringify as yaml } from 'yaml';
import type { Design } from '../rules/battle/design.ts';
import { OFFICERS } from '../rules/battle/ship.ts';
import { folded, nearest, notOneOf, spelling } from '../rules/nearest.ts';
import { Refusal } from '../rules/refusal.ts';
import { findDesign } from './design-schema.ts';
import { MOST_SHIPS } from './navy-schema.ts';
import { LONGEST_FLEET_NAME, type Roster, type RosterShip, shipDesign } from './roster.ts';
import { eachShip, guardedCell, type ListedShip, readShipList, type ShipList } from './ship-list.ts';
import type { Content, Navy } from './stock.ts';

/** By its id, its whole name or its class, and in the plural too. */
function designNamed({ designs }: Navy, written: string): Design | undefined {
  const tidy = written.replace(/\s+/g, ' ').replace(/\p{Pd}/gu, '-');
  const find = (word: string): Design | undefined =>
    findDesign(designs, word) ?? designs.find(({ name }) => folded(name).startsWith(`${folded(word)} `));
  return findDesign(designs, written) ?? find(tidy) ?? find(tidy.replace(/s$/i, ''));
}

export function navyNamed({ navies }: Content, written: string): Navy | Refusal {
  const wanted = folded(written.trim()).replace(/^the /, '');
  const navy =
    navies.find(({ id }) => folded(id) === wanted) ??
    navies.find(({ name }) => folded(name).replace(/^the /, '') === wanted);
  return (
    navy ??
    new Refusal(
      'no-navy',
      notOneOf(
        written,
        'a navy',
        navies.map(({ id }) => id),
      ),
    )
  );
}

/** The navy that is stated, or else the one that has most of the designs. */
function navyOf(listed: ShipList, content: Content): Navy | Refusal {
  if (listed.navy) return navyNamed(content, listed.navy);
  const named = [...new Set(listed.ships.slice(0, MOST_SHIPS).map(({ design }) => design))];
  const scores = content.navies.map((navy) => named.filter((design) => designNamed(navy, design)).length);
  const top = Math.max(...scores);
  const [navy, rival] = content.navies.filter((_, index) => scores[index] === top);
  const [first] = listed.ships;
  if (navy && (!rival || !first)) return navy;
  if (top > 0)
    return new Refusal(
      'which-navy',
      `These ships could be of ${navy?.name} or of ${rival?.name}. Keep to one navy, and name it, as in "navy: ${navy?.id}".`,
    );
  const ids = content.navies.flatMap(({ designs }) => designs.map(({ id }) => id));
  return new Refusal('bad-file', `${first?.where('design')}: ${notOneOf(first?.design ?? '', 'a design', ids)}`);
}

function rosterShip(content: Content, navy: Navy, { where, extras, ...listed }: ListedShip): RosterShip | Refusal {
  const mistake = (field: string, message: string): Refusal => new Refusal('bad-file', `${where(field)}: ${message}`);
  const design = designNamed(navy, listed.design);
  if (!design)
    return mistake(
      'design',
      notOneOf(
        listed.design,
        `a design of ${navy.name}`,
        navy.designs.map(({ id }) => id),
      ),
    );
  const ship: RosterShip = { design: design.id, name: listed.name ?? null, officer: null, refits: [] };
  for (const extra of extras) {
    const officer = spelling(extra, OFFICERS);
    const refit = content.refits.find(({ id, name }) => spelling(extra, [id, name]));
    if (officer) ship.officer = officer;
    else if (refit) ship.refits.push(refit.id);
    else {
      const known = [...OFFICERS, ...content.refits.map(({ id }) => id)];
      const field = OFFICERS.some((each) => each === nearest(extra, known)) ? 'officer' : 'refits';
      return mistake(field, notOneOf(extra, 'an officer or a refit', known));
    }
  }
  const built = shipDesign(content, navy, ship);
  return built instanceof Refusal ? mistake('refits', built.message) : ship;
}

/** A fleet that does not name itself takes its file's name. */
export function fleetName(listed: ShipList, fileName: string): string | Refusal {
  const name = listed.name ?? fileName.replace(/\.\w*$/, '').slice(0, LONGEST_FLEET_NAME);
  if (name.length <= LONGEST_FLEET_NAME) return name;
  return new Refusal('bad-file', `A fleet's name has at most ${LONGEST_FLEET_NAME} characters.`);
}

export function readFleetFile(source: string, fileName: string, content: Content): Roster | Refusal {
  const listed = readShipList(source, fileName);
  if (listed instanceof Refusal) return listed;
  const navy = navyOf(listed, content);
  if (navy instanceof Refusal) return navy;
  const ships = eachShip(listed, MOST_SHIPS, (ship) => rosterShip(content, navy, ship));
  if (ships instanceof Refusal) return ships;
  const name = fleetName(listed, fileName);
  return name instanceof Refusal ? name : { name, navy: navy.id, ships };
}

export const EXPORT_FORMATS = ['yaml', 'csv'] as const;

export function writeTable(rows: object[]): string {
  // The mark tells Excel that the file is UTF-8.
  return stringify(rows, { header: true, bom: true, cast: { string: guardedCell } });
}

/** Text that `readFleetFile` reads back as the same fleet. */
export function writeFleetFile({ name: fleet, navy, ships }: Roster, format: (typeof EXPORT_FORMATS)[number]): string {
  if (format === 'csv') {
    const rows = ships.map(({ design, name, officer, refits }) => ({
      fleet,
      navy,
      design,
      name,
      officer,
      refits: refits.join(' + '),
    }));
    return writeTable(rows);
  }
  const listed = ships.map(({ design, name, officer, refits }) => ({
    design,
    name: name ?? undefined,
    officer: officer ?? undefined,
    refits: refits.length > 0 ? [...refits] : undefined,
  }));
  return yaml({ name: fleet, navy, ships: listed });
}
