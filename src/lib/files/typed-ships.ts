import { quoted } from '../names.ts';
import { badFile, Refusal } from '../refusal.ts';

// One typed line of a ship list, such as: 2x Concord "Proxima", admiral, plating

export interface TypedShip {
  design: string;
  count: string;
  name?: string;
  /** Officers, refits or weapons. */
  extras: string[];
  /** The count and the design together, as they were typed. */
  lead?: string;
}

/** What a list's reader knows of the words in it. */
export interface Vocabulary {
  /** Whether this, after a semicolon, is the next ship rather than more about the last. */
  startsShip(word: string): boolean;
  isExtra(word: string): boolean;
  isDesign(word: string): boolean;
}

/** What stands between semicolons, with its quoted names taken out. */
interface Clause {
  text: string;
  names: string[];
}

export const MOST_EXTRAS = 50;

const SINGLE_QUOTES = `'‘’`;
export const QUOTES = `"“”„«»${SINGLE_QUOTES}`;
const MARKS = new RegExp(`[${QUOTES};]|\\s#(?!\\d)`, 'g');

export function parts(written: string): string[] {
  return written
    .split(/[,;+()]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Where the name that opens at `start` closes, or -1. It may hold apostrophes, and quotes of its own. */
function closingQuote(line: string, start: number): number {
  const isSingle = (at: number): boolean => SINGLE_QUOTES.includes(line.charAt(at));
  const quotes = [...line.slice(start + 1).matchAll(MARKS)].flatMap(({ 0: mark, index }) =>
    QUOTES.includes(mark) ? start + 1 + index : [],
  );
  let depth = 1;
  let end = -1;
  for (const at of quotes) {
    const closes = /[\s,;).+]/.test(line[at + 1] ?? ' ');
    const opens = !closes && /[\s,;(:]/.test(line.charAt(at - 1));
    // A name such as 'The Boys' Club' seems to close early.
    if (depth === 0 && (opens || /[,;#]/.test(line.slice(end, at)))) break;
    if (isSingle(at) !== isSingle(start) && (depth === 0 || at !== quotes.at(-1))) continue;
    if (opens) depth++;
    if (closes) [depth, end] = [Math.max(0, depth - 1), at];
  }
  return depth === 0 ? end : -1;
}

function clausesOf(line: string): Clause[] | Refusal {
  let clause: Clause = { text: '', names: [] };
  const clauses = [clause];
  let read = 0;
  for (const { 0: mark, index } of line.matchAll(MARKS)) {
    if (index < read || (QUOTES.includes(mark) && !/[\s,;(:]/.test(line[index - 1] ?? ' '))) continue;
    clause.text += line.slice(read, index);
    if (mark.endsWith('#')) return clauses;
    const end = mark === ';' ? index : closingQuote(line, index);
    if (end < 0) return badFile(`The quote before ${quoted(line.slice(index + 1))} is never closed.`);
    if (mark === ';') {
      clause = { text: '', names: [] };
      clauses.push(clause);
    } else {
      clause.text += ',';
      clause.names.push(line.slice(index + 1, end).trim());
    }
    read = end + 1;
  }
  clause.text += line.slice(read);
  return clauses;
}

/** "2x Sentinel" or "Sentinel x2". With both, the second stays in the word, which then means nothing. */
export function countedWord(lead: string): { word: string; count: string } {
  const before = /^(\d+)(?:\s*[x×*]\s+|[x×*]|\s+)(.*)$/i.exec(lead);
  if (before) return { word: before[2] ?? '', count: before[1] ?? '' };
  const after = /\s[x×*]\s*(\d+)$/i.exec(lead);
  return { word: lead.slice(0, after?.index).trim(), count: after?.[1] ?? '1' };
}

function shipOf({ text, names: [name, second] }: Clause): TypedShip | Refusal {
  if (second !== undefined)
    return badFile(`${quoted(name ?? '')} and ${quoted(second)} are two names. Give each ship its own line.`);
  const [lead = '', ...extras] = parts(text.trim().replace(/\.$/, ''));
  if (extras.length > MOST_EXTRAS) return badFile(`A ship lists at most ${MOST_EXTRAS} things after its design.`);
  const { word: design, count } = countedWord(lead);
  return { design, count, name: name || undefined, extras, lead };
}

/** The ships of a line: one, or several with semicolons between them. */
export function typedShips(line: string, startsShip: Vocabulary['startsShip']): TypedShip[] | Refusal {
  const clauses = clausesOf(line);
  if (clauses instanceof Refusal) return clauses;
  const gathered: Clause[] = [];
  for (const clause of clauses) {
    const last = gathered.at(-1);
    const [lead] = parts(clause.text);
    if (!last || (lead && /[^,\s]/.test(last.text) && startsShip(countedWord(lead).word))) gathered.push(clause);
    else Object.assign(last, { text: `${last.text},${clause.text}`, names: [...last.names, ...clause.names] });
  }
  const ships = gathered.map(shipOf);
  return ships.find((ship) => ship instanceof Refusal) ?? (ships as TypedShip[]);
}
