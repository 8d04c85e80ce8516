import { distance } from 'fastest-levenshtein';
import { stringify as yaml } from 'yaml';
import { type EXPORT_FORMATS, fleetName, writeTable } from '../../../lib/files/fleet-file.ts';
import { eachShip, type ListedShip, readShipList, type ShipList } from '../../../lib/files/ship-list.ts';
import { parts, type Vocabulary } from '../../../lib/files/typed-ships.ts';
import {
  byId,
  byName,
  called,
  finder,
  folded,
  nearest,
  notOneOf,
  quoted,
  spelling,
  withoutThe,
} from '../../../lib/names.ts';
import { badFile, Refusal } from '../../../lib/refusal.ts';
import { MOST_SHIPS } from '../../../lib/ships.ts';
import type { Design } from '../rules/ships/design.ts';
import { OFFICERS } from '../rules/ships/ship.ts';
import { type Roster, type RosterShip, shipDesign } from './roster.ts';
import type { Content, Navy } from './stock.ts';

/** How many commas and brackets in a design's name are allowed for. */
const MOST_PARTS = 2;

/** A navy, and the way to its designs. */
interface Register {
  navy: Navy;
  designNamed(written: string): Design | undefined;
}

/** A design goes by its id, its whole name or its class, and in the plural too. */
function registerOf(navy: Navy): Register {
  const named = finder(
    navy.designs,
    byId,
    byName,
    ({ name }) => parts(name).join(' '),
    ({ id }) => parts(id).join(' '),
  );
  const classes = navy.designs.map((design) => ({ design, name: folded(design.name) }));
  const find = (word: string): Design | undefined => {
    const start = `${folded(word)} `;
    return named(word)[0] ?? classes.find(({ name }) => name.startsWith(start))?.design;
  };
  return { navy, designNamed: (written) => find(written) ?? find(written.replace(/s$/i, '')) };
}

/** A design such as "Monitor (refit)" or "88 Flak" is taken apart when its line is read. This puts it together again. */
function rejoined({ designNamed }: Register, ship: ListedShip): ListedShip {
  const { design, lead, extras } = ship;
  for (let taken = Math.min(extras.length, MOST_PARTS); taken > 0; taken--) {
    const longer = [design, ...extras.slice(0, taken)].join(' ');
    const found = designNamed(longer);
    const isWhole =
      found &&
      [found.id, found.name].some((name) => spelling(longer, [parts(name).join(' ')]) && parts(name).length > 1);
    if (isWhole) return { ...ship, design: longer, extras: extras.slice(taken) };
  }
  return lead && !designNamed(design) && designNamed(lead) ? { ...ship, design: lead, count: '1' } : ship;
}

/** What to say of words that are a design and then, it seems, the ship's name. */
function unquotedName(written: string, registers: Register[]): string | null {
  const words = written.split(' ');
  for (let length = Math.min(words.length - 1, MOST_PARTS); length > 0; length--) {
    const design = words.slice(0, length).join(' ');
    if (registers.some(({ designNamed }) => designNamed(design)))
      return `${quoted(written)} is not a design. Give each ship its own line, with any name in quotes: ${design} ${quoted(words.slice(length).join(' '))}.`;
  }
  return null;
}

export function navyNamed({ navies }: Content, written: string): Navy | Refusal {
  const navy =
    called(written, navies, byId, byName) ?? called(withoutThe(written), navies, byId, ({ name }) => withoutThe(name));
  return navy ?? new Refusal('no-navy', notOneOf(written, 'a navy', navies.map(byId)));
}

/** The navy that is stated, or else the one that has most of the designs. */
function navyOf(listed: ShipList, content: Content): Navy | Refusal {
  if (listed.navy) return navyNamed(content, listed.navy);
  const named = [...new Map(listed.ships.slice(0, MOST_SHIPS).map((ship) => [ship.design, ship])).values()];
  const registers = content.navies.map(registerOf);
  const scores = registers.map((each) => named.filter((ship) => each.designNamed(rejoined(each, ship).design)).length);
  const top = Math.max(...scores);
  const [navy, rival] = content.navies.filter((_, index) => scores[index] === top);
  const [first] = listed.ships;
  if (navy && (!rival || !first)) return navy;
  if (top > 0)
    return new Refusal(
      'which-navy',
      `These ships could be of ${navy?.name} or of ${rival?.name}. Keep to one navy, and name it, as in "navy: ${navy?.id}".`,
    );
  const ids = content.navies.flatMap(({ designs }) => designs.map(byId));
  const written = first?.design ?? '';
  const why = unquotedName(written, registers) ?? notOneOf(written, 'a design', ids);
  return badFile(`${first?.where('design')}: ${why}`);
}

const officerNamed = finder(OFFICERS, (officer) => officer);

function rosterShip(content: Content, register: Register, listed: ListedShip): RosterShip | Refusal {
  const { navy, designNamed } = register;
  const mistake = (field: string, message: string): Refusal => badFile(`${listed.where(field)}: ${message}`);
  const design = designNamed(listed.design);
  if (!design) {
    const unknown = notOneOf(listed.design, `a design of ${navy.name}`, navy.designs.map(byId));
    return mistake('design', unquotedName(listed.design, [register]) ?? unknown);
  }
  const ship: RosterShip = { design: design.id, name: listed.name ?? null, officer: null, refits: [] };
  const refitNamed = finder(content.refits, byId, byName);
  for (const extra of listed.extras) {
    const [officer] = officerNamed(extra);
    const refit = refitNamed(extra)[0];
    if (officer && ship.officer && officer !== ship.officer)
      return mistake('officer', `A ship carries one officer. Keep the ${ship.officer} or the ${officer}.`);
    if (officer) ship.officer = officer;
    else if (refit) ship.refits.push(refit.id);
    else if (designNamed(extra)) return mistake('refits', `${quoted(extra)} is a design. Give each ship its own line.`);
    else {
      const known = [...OFFICERS, ...content.refits.map(byId)];
      const field = OFFICERS.some((each) => each === nearest(extra, known)) ? 'officer' : 'refits';
      return mistake(field, notOneOf(extra, 'an officer or a refit', known));
    }
  }
  const built = shipDesign(content, navy, ship);
  return built instanceof Refusal ? mistake('refits', built.message) : ship;
}

function vocabularyOf({ refits, navies }: Content): Vocabulary {
  const designs = new Set(navies.flatMap(({ designs }) => designs.flatMap(({ id, name }) => [id, name])).map(folded));
  const extras = [...OFFICERS, ...refits.flatMap(({ id, name }) => [id, name])].map(folded);
  const isNearExtra = (word: string): boolean => extras.some((extra) => distance(extra, word) <= 1);
  return {
    startsShip: (word) => !isNearExtra(folded(word)),
    isExtra: (word) => extras.includes(folded(word)),
    isDesign: (word) => designs.has(folded(word)),
  };
}

export function readFleetFile(source: string, fileName: string, content: Content): Roster | Refusal {
  const listed = readShipList(source, fileName, vocabularyOf(content));
  if (listed instanceof Refusal) return listed;
  const navy = navyOf(listed, content);
  if (navy instanceof Refusal) return navy;
  const register = registerOf(navy);
  const whole = listed.ships.slice(0, MOST_SHIPS + 1).map((ship) => rejoined(register, ship));
  const ships = eachShip({ ships: whole }, MOST_SHIPS, (ship) => rosterShip(content, register, ship));
  if (ships instanceof Refusal) return ships;
  const name = fleetName(listed, fileName);
  return name instanceof Refusal ? name : { name, navy: navy.id, ships };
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
