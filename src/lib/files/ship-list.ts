import { parse } from 'csv-parse/sync';
import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { folded, quoted } from '../names.ts';
import { badFile, Refusal } from '../refusal.ts';
import { MOST_SHIPS } from '../ships.ts';
import { expecting, fieldKey, fields, list, name, report, whole } from './fields.ts';
import { MOST_EXTRAS, parts, QUOTES, type TypedShip, typedShips, type Vocabulary } from './typed-ships.ts';
import { FILE_LIMITS, MOST_FLEET_VALUES, tidyText, YamlFile } from './yaml-file.ts';

// A list of ships in any of the forms that people bring, before its names mean anything.

export interface ListedShip extends TypedShip {
  /** Such as "Line 4, design". */
  where(field: string): string;
}

export interface ShipList {
  name?: string;
  navy?: string;
  ships: ListedShip[];
}

const LONGEST_LINE = 2000;
const MOST_LINES = 5000;

const BULLET = /^(?:[-*•–]|\d+[.)])\s+/;
const HEADING = /^[*_]*(name|fleet|navy|ships)[*_]*\s*:(?:[*_]+(?=\s|$))?\s*(.*)$/i;
const SHIPS_KEY = /^ships *:|^[ {]*"(?:name|navy|ships)" *: *["[]/im;
/** What a typed list with a "Ships:" heading never has, and YAML or JSON may. */
const STRUCTURE =
  /(?:^|[\s{,])"?(?:design|hull)"? *:|^(?:weapons|commander) *:|ships"? *: *\[|^[ {]*"\w+" *:|^---|^ *- +(?:\{|(["']).*\1 *$)/im;

const onLine = (line: number) => (field: string) => `Line ${line}, ${field}`;
const unquoted = (cell: string): string => cell.replace(new RegExp(`^[${QUOTES}](.*)[${QUOTES}]$`), '$1');

function readTyped(source: string, { startsShip }: Vocabulary): ShipList | Refusal {
  const found: ShipList = { ships: [] };
  for (const [index, row] of source.split(/[\n\p{Zl}\p{Zp}]/u).entries()) {
    const onThisLine = (message: string): Refusal => badFile(`Line ${index + 1}: ${message}`);
    const entry = row.trim().replace(BULLET, '');
    const [, heading = 'ships', line = entry] = HEADING.exec(entry) ?? [];
    if (!/ships/i.test(heading)) {
      const field = /navy/i.test(heading) ? 'navy' : 'name';
      const given = unquoted(line.replace(/\s+#(?: [^"”»]*)?$/, '')) || undefined;
      const first = found[field];
      if (given && first && folded(given) !== folded(first))
        return onThisLine(
          `The fleet's ${field} is already ${quoted(first)}. A ship's name goes in quotes, on its line.`,
        );
      found[field] ??= given;
    } else if (/^#\d+[.):]?\s/.test(line)) {
      return onThisLine('This could be a numbered ship or a comment. Number it like "1.", or put a space after the #.');
    } else if (!/^(#|$)/.test(line)) {
      const ships = typedShips(line, startsShip);
      if (ships instanceof Refusal) return onThisLine(ships.message);
      found.ships.push(...ships.map((ship) => ({ ...ship, where: onLine(index + 1) })));
      // One too many is enough to be refused.
      if (found.ships.length > MOST_SHIPS) break;
    }
  }
  return found;
}

const COLUMNS = new Map(
  Object.entries({
    design: ['design', 'class', 'hull', 'type'],
    count: ['count', 'quantity', 'qty', 'amount'],
    name: ['name', 'shipname'],
    extras: ['officer', 'officers', 'refits', 'refit', 'weapons', 'weapon', 'weapon1', 'weapon2', 'weapon3'],
    fleet: ['fleet', 'fleetname'],
    navy: ['navy'],
  }).flatMap(([column, spellings]) => spellings.map((spelt) => [spelt, column])),
);

/** Other columns are the player's own notes, but one that is misspelt must not be dropped in silence. */
function misspeltColumn(header: string[], line: number): Refusal | null {
  for (const cell of header.filter((each) => !COLUMNS.has(fieldKey(each)))) {
    const key = fieldKey(cell);
    const meant = [...COLUMNS.keys()].find((known) => distance(key, known) <= (key.length > 5 ? 2 : 1));
    if (meant) return badFile(`Line ${line}: ${quoted(cell)} is not a column. Did you mean ${meant}?`);
  }
  return null;
}

const COUNT_TITLE = /^(ships|ships?(count|qty|quantity)|(number|num|no\.?|#)ofships|number|num|copies|howmany)$/;
/** These head either counts or the rows' own numbers. */
const NUMBER_TITLE = /^(#|no\.?|x)$/;
const TICK = /^(\d+|x|y|yes|true|[✓✔✅☑]\ufe0f?)$/iu;

/** What a column of the player's own seems to say of the ships, with the cell that shows it. */
function doubtAbout(title: string, cells: string[], lacksCount: boolean, { isExtra }: Vocabulary): string | null {
  const [first] = cells;
  if (!first || /^(note|comment|remark)s?$/.test(fieldKey(title))) return null;
  const advice = (cell: string, remedy: string): string =>
    `The column ${quoted(title)} holds ${quoted(cell)}. ${remedy} to have it read, or notes to have it ignored.`;
  const rising = cells.every((cell, at) => (at === 0 ? cell === '1' : Number(cell) > Number(cells[at - 1])));
  const counts = COUNT_TITLE.test(fieldKey(title)) || (NUMBER_TITLE.test(fieldKey(title)) && !rising);
  if (lacksCount && counts && /^\d+$/.test(first)) return advice(first, 'Head it count');
  if (isExtra(title) && cells.some((cell) => TICK.test(cell)))
    return `The column ${quoted(title)} is not read. Write ${quoted(title)} in a column headed officer, refits or weapons, or head this one notes.`;
  const extra = cells.find((cell) => isExtra(parts(cell)[0] ?? ''));
  return extra ? advice(extra, 'Head it officer, refits or weapons') : null;
}

/** Nor must one that seems to say something of the ships, unless it is headed as notes. */
function doubtfulColumn({ record: titles, info }: Row, rows: Row[], vocabulary: Vocabulary): Refusal | null {
  const columns = columnsOf(titles);
  const designs = titles.filter((_, at) => columns[at] === 'design').map(fieldKey);
  if (new Set(designs).size < designs.length)
    return badFile(`Line ${info.lines}: Two columns of designs have one heading. Give each ship its own row.`);
  for (const [at, title] of titles.entries()) {
    if (columns[at]) continue;
    const cells = rows.flatMap(({ record }) => record[at] || []).slice(0, MOST_SHIPS);
    const doubt = doubtAbout(title, cells, !columns.includes('count'), vocabulary);
    if (doubt) return badFile(`Line ${info.lines}: ${doubt}`);
  }
  return null;
}

/** Nor a ship that sorting has put above the header, or that a stray quote has made part of a cell. */
function lostShip(rows: Row[], header: Row, delimiter: string, { isDesign }: Vocabulary): Refusal | null {
  const at = columnsOf(header.record).indexOf('design');
  for (const { record, info } of rows) {
    const design = record[at] ?? '';
    if (info.lines < header.info.lines && isDesign(design))
      return badFile(
        `Line ${info.lines}: ${quoted(design)} is above the header. Move it below or, if it is a title, delete it.`,
      );
    const swallowed = record
      .flatMap((cell) => cell.split('\n').slice(1))
      .find((line) => line.includes(delimiter) && isDesign(line.split(delimiter)[at] ?? ''));
    if (swallowed)
      return badFile(
        `Line ${info.lines}: The row ${quoted(swallowed)} is inside a quote from an earlier line. Close that quote.`,
      );
  }
  return null;
}

/** A cell that a spreadsheet would run as a formula, or one that only looks as if it had been guarded. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** An apostrophe keeps a cell as text. */
export const guardedCell = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);
const unguardedCell = (cell: string): string => (FORMULA.test(cell) ? cell.replace(/^'/, '') : cell);

type Row = { record: string[]; info: { lines: number } };

function rowsOf(source: string, delimiter: string): Row[] | null {
  try {
    return parse(source, {
      delimiter,
      info: true,
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      skip_records_with_empty_values: true,
    }) as never;
  } catch {
    return null;
  }
}

/** "Ship" is a ship's name beside a design column, and otherwise its design. */
function columnsOf(record: string[]): (string | undefined)[] {
  const columns = record.map((cell) => COLUMNS.get(fieldKey(cell)));
  const ship = columns.includes('design') ? 'name' : columns.includes('count') && 'design';
  if (!ship || columns.includes(ship)) return columns;
  return columns.map((column, at) => (fieldKey(record[at] ?? '') === 'ship' ? ship : column));
}

/** The delimiter is whichever one gives a header, and rows above the header are a title. */
function readTable(source: string, vocabulary: Vocabulary): ShipList | Refusal {
  if (!/[^\s,;]/.test(source))
    return badFile(
      'The file is empty. Give it a header row, such as: design, name, count. Then add a row for each ship.',
    );
  for (const delimiter of [',', ';', '\t']) {
    const rows = rowsOf(source, delimiter) ?? [];
    const header = rows.find(({ record }) => columnsOf(record).includes('design'));
    if (!header) continue;
    const body = rows.slice(rows.indexOf(header) + 1);
    const unread =
      misspeltColumn(header.record, header.info.lines) ??
      doubtfulColumn(header, body, vocabulary) ??
      lostShip(rows, header, delimiter, vocabulary);
    if (unread) return unread;
    const columns = columnsOf(header.record);
    const found: ShipList = { ships: [] };
    for (const { record, info } of body) {
      if (record.slice(columns.length).some(Boolean))
        return badFile(
          `Line ${info.lines} has more cells than the header. Put a cell that holds "${delimiter}" in double quotes.`,
        );
      const cells = (column: string): string[] =>
        record
          .filter((cell, at) => cell && columns[at] === column)
          .map((cell) => unguardedCell(cell).replace(/^[“„](.*)[”“]$/, '$1'));
      const [design = '', count = '1'] = [cells('design')[0], cells('count')[0]];
      if (/^totals?:?$/i.test(design || (record.find(Boolean) ?? ''))) continue;
      for (const [column, field] of [
        ['fleet', 'name'],
        ['navy', 'navy'],
      ] as const) {
        const [cell] = cells(column);
        const first = found[field] ?? cell ?? '';
        if (cell && folded(cell) !== folded(first))
          return badFile(
            `Line ${info.lines}, ${column}: A file holds one ${column}, and this one is ${quoted(first)}.`,
          );
        found[field] ??= cell;
      }
      for (const column of ['count', 'name']) {
        const [one = '', other] = new Set(cells(column));
        if (other)
          return badFile(
            `Line ${info.lines}, ${column}: This is both ${quoted(one)} and ${quoted(other)}. Keep one column.`,
          );
      }
      if (!design) return badFile(`Line ${info.lines}, design: This is empty. Name a design, or delete the row.`);
      found.ships.push({
        design,
        count,
        name: cells('name')[0],
        extras: cells('extras').flatMap(parts),
        where: onLine(info.lines),
      });
    }
    return found;
  }
  return badFile(
    'No header row was found, or a quote is never closed. The first row of the table must name its columns, such as: design, name, count.',
  );
}

export const names = z
  .preprocess(
    (written) => (typeof written === 'string' ? parts(written) : written),
    list(name, 'names', 0, MOST_EXTRAS),
  )
  .default([]);

const writtenShip = fields({
  design: name,
  count: whole(1, MOST_SHIPS).default(1),
  name: name.optional(),
  officer: name.optional(),
  refits: names,
  weapons: names,
});

/** An entry of `ships` may be a typed line. */
export function typedEntry(
  written: unknown,
  context: z.RefinementCtx,
  designAs = 'design',
  extrasAs = 'refits',
): unknown {
  if (typeof written !== 'string') return written;
  const ships =
    written.length > LONGEST_LINE
      ? badFile(`This is over ${LONGEST_LINE} characters.`)
      : typedShips(written, () => false);
  if (ships instanceof Refusal) return report(context, [], ships.message);
  const [{ design, count, name, extras }] = ships as [TypedShip];
  return { [designAs]: design, count, name, [extrasAs]: extras };
}

export const writtenFleet = fields({
  name: name.optional(),
  navy: name.optional(),
  ships: z
    .array(z.preprocess(typedEntry, writtenShip), expecting('a list of ships'))
    .max(MOST_SHIPS, `A fleet has at most ${MOST_SHIPS} ships.`),
});

function readDocument(source: string): ShipList | Refusal {
  const file = YamlFile.parse(source, MOST_FLEET_VALUES);
  if (file instanceof Refusal) return file;
  const fleet = file.read(writtenFleet);
  if (fleet instanceof Refusal) return fleet;
  const ships = fleet.ships.map(
    ({ officer, refits, weapons, ...ship }, index): ListedShip => ({
      ...ship,
      count: String(ship.count),
      extras: [...(officer ? [officer] : []), ...refits, ...weapons],
      where: (field) => file.where(['ships', index, field]),
    }),
  );
  return { ...fleet, ships };
}

/** Reads by the file's ending. Anything else is a typed list, unless YAML or JSON was pasted into it. */
export function readShipList(source: string, fileName: string, vocabulary: Vocabulary): ShipList | Refusal {
  return readShipListWith(source, fileName, vocabulary, readDocument);
}

/** The same, for a kind of fleet whose YAML and JSON have other fields. */
export function readShipListWith<More>(
  source: string,
  fileName: string,
  vocabulary: Vocabulary,
  document: (source: string) => More | Refusal,
): ShipList | More | Refusal {
  if (Buffer.byteLength(source) > FILE_LIMITS.bytes) return badFile('The file is over the limit of 1 MB.');
  if (/[\0\uFFFD]/.test(source))
    return badFile('The file is not UTF-8 text. Save it as CSV UTF-8, YAML or plain text.');
  const isTable = /\.[ct]sv$/i.test(fileName);
  if (/\.(ya?ml|json)$/i.test(fileName) || (!isTable && SHIPS_KEY.test(source) && STRUCTURE.test(source)))
    return document(source);
  const tidy = tidyText(source);
  const lines = tidy.split('\n');
  if (lines.length > MOST_LINES)
    return badFile(`The file has more than ${MOST_LINES} lines. A fleet has at most ${MOST_SHIPS} ships.`);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) return badFile(`Line ${long + 1} is over ${LONGEST_LINE} characters. Give each ship its own line.`);
  return isTable ? readTable(tidy, vocabulary) : readTyped(tidy, vocabulary);
}

/** Makes each ship of a list, as many times as it is counted, or gives the first few mistakes. */
export function eachShip<Ship>(
  { ships }: ShipList,
  most: number,
  make: (listed: ListedShip) => Ship | Refusal,
): Ship[] | Refusal {
  const made: Ship[] = [];
  const mistakes: string[] = [];
  for (const listed of ships) {
    const count = whole(1, most).safeParse(listed.count.normalize('NFKC'));
    const named = name.optional().safeParse(listed.name);
    const ship = make({ ...listed, name: named.data });
    if (count.error) mistakes.push(`${listed.where('count')}: ${count.error.issues[0]?.message}`);
    else if (named.error)
      mistakes.push(`${listed.where('name')}: A name has at most 80 characters, and some that can be seen.`);
    else if (ship instanceof Refusal) mistakes.push(ship.message);
    else made.push(...Array.from({ length: count.data }, () => ship));
    if (made.length > most) return badFile(`${listed.where('count')}: A fleet has at most ${most} ships.`);
    if (mistakes.length === 5) break;
  }
  if (mistakes.length > 0) return badFile(mistakes.join('\n'));
  return made.length > 0 ? made : badFile('The list has no ships. Give one a line.');
}
