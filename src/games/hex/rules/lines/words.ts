import { byId, chooseFrom, folded, notOneOf, quoted, spelling } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { oneOf } from '../../../../lib/wording.ts';
import { FACINGS, type Facing, type Hex, parseHex } from '../board/hex.ts';
import { areFriends } from '../field.ts';
import { type Contact, hasSheet, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';

const LIST_MARKER = /^(?:[•>]|\d+[.)](?=\s))/;
/** Spaces, and punctuation that means nothing in an order: phones and habit supply plenty. */
const GAP = /[\s,:!*`"'‘’“”„«»]+/;

export function splitWords(text: string): string[] {
  return text
    .replace(LIST_MARKER, '')
    .replace(/\p{Pd}/gu, '-')
    .split(GAP)
    .map((word) => word.replace(/\.{1,3}$/, ''))
    .filter((word) => !/^-*$/.test(word));
}

/** The words of one line, taken from left to right. A word that does not fit throws a Refusal, for `readLines` to catch. */
export class Words {
  private position = 0;
  /** A line of the form being read, to show when a word is missing or left over. */
  example = '';
  /** The seat's ship that the line is about, once that is read. */
  ship?: string;

  constructor(private readonly words: readonly string[]) {}

  get next(): string | undefined {
    return this.words[this.position];
  }

  nextIs(keyword: string): boolean {
    return this.next !== undefined && folded(this.next) === keyword;
  }

  /** Takes the next word if it is one of these. */
  skip(...keywords: string[]): boolean {
    const found = keywords.some((keyword) => this.nextIs(keyword));
    if (found) this.position++;
    return found;
  }

  take(what: string): string {
    const word = this.words[this.position++];
    if (word === undefined) throw this.misread(`The line ends where it needs ${what}.`);
    return word;
  }

  oneOf<Name extends string>(known: readonly Name[], what: string, code = 'unknown-word'): Name {
    const word = this.take(what);
    const name = spelling(word, known);
    if (name === undefined) throw new Refusal(code, notOneOf(word, what, known));
    return name;
  }

  count(what: string): number {
    const word = this.take(what);
    if (!/^\d{1,6}$/.test(word) || Number(word) === 0) {
      throw this.misread(`${quoted(word)} will not do as ${what}: give a whole number, 1 or more.`);
    }
    return Number(word);
  }

  hex(): Hex {
    const word = this.take('a hex');
    const hex = parseHex(word);
    if (!hex) throw this.misread(`${quoted(word)} is not a hex. A hex has four digits: its column, then its row.`);
    return hex;
  }

  /** A facing, with or without the word "face", if the line goes on with one. */
  facing(): Facing | undefined {
    if (this.next === undefined || this.nextIs('dock')) return undefined;
    this.skip('face', 'facing');
    return this.oneOf(FACINGS, 'a facing');
  }

  /** Takes a ship's id or, failing that, the longest name that comes next. Of namesakes, a `likely` one is meant. */
  shipAmong(ships: readonly Contact[], likely: (ship: Contact) => boolean = () => true): Contact | undefined {
    const id = spelling(this.next ?? '', ships.map(byId));
    if (id !== undefined) {
      this.position++;
      return ships.find((ship) => ship.id === id);
    }
    const lengths = ships.map(({ name }) => {
      const parts = splitWords(folded(name ?? ''));
      return parts.every((part, index) => part === folded(this.words[this.position + index] ?? '')) ? parts.length : 0;
    });
    const longest = Math.max(0, ...lengths);
    if (longest === 0) return undefined;
    const named = ships.filter((_, index) => lengths[index] === longest);
    const meant = named.some(likely) ? named.filter(likely) : named;
    if (meant.length > 1) {
      const ids = oneOf(meant.map(byId));
      throw new Refusal('which-ship', `Several ships are called ${quoted(meant[0]?.name ?? '')}. Say ${ids}.`);
    }
    this.position += longest;
    return meant[0];
  }

  /** One of the seat's own ships. Nothing is read from the sheet of any other. */
  ownShip(field: Field, seat: number): Ship {
    const isOwn = (ship: Contact): boolean => ship.seat === seat;
    const own = field.ships.filter(isOwn).map(byId);
    const ship = this.shipAmong(field.ships, isOwn);
    if (!ship) throw new Refusal('unknown-ship', notOneOf(this.take('a ship'), 'one of your ships', own));
    if (isOwn(ship) && hasSheet(ship)) {
      this.ship = ship.id;
      return ship;
    }
    const whose = areFriends(field, seat, ship.seat) ? "an ally's" : "the enemy's";
    throw new Refusal('not-your-ship', `${ship.id} is ${whose}, not one of your ships. ${chooseFrom(own)}`);
  }

  end(): void {
    if (this.next !== undefined) throw this.misread(`${quoted(this.next)} does not belong there.`);
  }

  misread(cause: string): Refusal {
    return new Refusal('bad-line', `${cause} Write it like this: ${this.example}`);
  }
}
