import { FACINGS, type Facing, type Hex, parseHex } from '../../hex/hex.ts';
import { folded, notOneOf, quoted, spelling } from '../../nearest.ts';
import { Refusal } from '../../refusal.ts';
import { hasSheet, type Ship } from '../ship.ts';
import type { Field } from '../state.ts';

/** The words of one line, taken from left to right. A word that does not fit throws a Refusal, for `readLines` to catch. */
export class Words {
  private position = 0;
  /** A line of the form being read, to show when a word is missing or left over. */
  example = '';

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

  /** One of the seat's own ships. Nothing is read from the sheet of any other. */
  ownShip(field: Field, seat: number): Ship {
    const own = field.ships.filter((ship) => ship.seat === seat).map(({ id }) => id);
    const word = this.take('a ship');
    const ship = field.ships.find(({ id }) => folded(id) === folded(word));
    if (ship?.seat === seat && hasSheet(ship)) return ship;
    throw new Refusal(ship ? 'not-your-ship' : 'unknown-ship', notOneOf(word, 'one of your ships', own));
  }

  end(): void {
    if (this.next !== undefined) throw this.misread(`${quoted(this.next)} does not belong there.`);
  }

  misread(cause: string): Refusal {
    return new Refusal('bad-line', `${cause} Write it like this: ${this.example}`);
  }
}
