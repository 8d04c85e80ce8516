import { byId, byName, called, finder, folded, notOneOf, quoted, spelling } from '../names.ts';
import { Refusal } from '../refusal.ts';
import type { Named } from './ruling.ts';

const LONGEST_NAME = 80;
const NOTHING = ['none', 'nothing', '-'];
const YES = ['yes', 'y', 'on', 'true'];
const NO = ['no', 'n', 'off', 'false'];

/** One thing that a GM can edit. */
export interface Stat {
  name: string;
  /** As a GM would type it. */
  value: string;
  /** Reads a value as it was typed, and writes it in place. */
  set(typed: string): Refusal | null;
}

/** How one type of value is written and read. */
export interface Notation<Value> {
  print(value: Value): string;
  read(typed: string, now: Value): Value | Refusal;
}

/** The stat that is `holder[key]`. `follow` makes the changes that go with a new value. */
export function stat<Holder, Key extends keyof Holder>(
  name: string,
  holder: Holder,
  key: Key,
  notation: Notation<Holder[Key]>,
  follow?: (was: Holder[Key]) => void,
): Stat {
  return {
    name,
    value: notation.print(holder[key]),
    set(typed) {
      const was = holder[key];
      const value = notation.read(typed.trim(), was);
      if (value instanceof Refusal) return value;
      holder[key] = value;
      follow?.(was);
      return null;
    },
  };
}

export function choose<Name extends string>(typed: string, known: readonly Name[], what: string): Name | Refusal {
  return spelling(typed, known) ?? new Refusal('bad-value', notOneOf(typed, what, known));
}

export function findStat(stats: Stat[], typed: string, ship: string): Stat | Refusal {
  const names = stats.map(({ name }) => name);
  return called(typed, stats, byName) ?? new Refusal('no-stat', notOneOf(typed, `a stat of ${ship}`, names));
}

/** A ship by its id or, if no other shares it, its name. */
export function findNamed<Ship extends { id: string; name: string | null }>(
  ships: readonly Ship[],
  typed: string,
  what = 'a ship in this battle',
): Ship | Refusal {
  const ids = ships.map(({ id }) => id);
  const [ship, namesake] = finder(ships, byId, byName)(typed);
  if (namesake) return new Refusal('which-ship', `Several ships are called ${quoted(typed)}. Give the id of one.`);
  return ship ?? new Refusal('unknown-ship', notOneOf(typed, what, ids));
}

export function listed(stats: Stat[]): Named[] {
  return stats.map(({ name, value }) => ({ value: name, detail: value }));
}

/** `4` is a new value. `+2` and `-1` change the present one. */
export function whole(least: number, most: number): Notation<number> {
  return {
    print: String,
    read(typed, now) {
      const [, sign, digits] = /^([-+=]?)\s*(\d+)$/.exec(folded(typed)) ?? [];
      if (digits === undefined)
        return new Refusal('bad-value', `${quoted(typed)} is not a whole number. Give one like 4, +2 or -1.`);
      const value = sign === '+' || sign === '-' ? now + Number(sign + digits) : Number(digits);
      if (value >= least && value <= most) return value;
      return new Refusal(
        'bad-value',
        `It is ${now} now, and ${quoted(typed)} would take it outside ${least} to ${most}.`,
      );
    },
  };
}

export function choice<Name extends string>(known: readonly Name[], what: string): Notation<Name> {
  return { print: String, read: (typed) => choose(typed, known, what) };
}

export const yesOrNo: Notation<boolean> = {
  print: (value) => (value ? 'yes' : 'no'),
  read(typed) {
    const word = spelling(typed, [...YES, ...NO]);
    return word ? YES.includes(word) : new Refusal('bad-value', `Give yes or no, not ${quoted(typed)}.`);
  },
};

/** A value that may be absent, for which `word` stands. */
export function orNone<Value>(notation: Notation<Value>, first: Value, word = 'none'): Notation<Value | null> {
  return {
    print: (value) => (value === null ? word : notation.print(value)),
    read: (typed, now) => (folded(typed) === word || typed === '-' ? null : notation.read(typed, now ?? first)),
  };
}

export const shipName: Notation<string | null> = orNone(
  {
    print: String,
    read: (typed) =>
      typed.length >= 1 && typed.length <= LONGEST_NAME
        ? typed
        : new Refusal('bad-value', `Give a name of 1 to ${LONGEST_NAME} characters, or none.`),
  },
  '',
);

/** A whole new list, or `+name` and `-name` to change the present one. A name may come twice. */
export function several<Name extends string>(known: readonly Name[], what: string): Notation<Name[]> {
  return {
    print: (names) => names.join(', ') || 'none',
    read(typed, now) {
      if (NOTHING.includes(folded(typed))) return [];
      if (folded(typed) === 'all') return [...known];
      const parts = typed
        .split(/[,;]/)
        .flatMap((part) =>
          spelling(part.replace('+', ''), known) ? part.trim() : (part.match(/[-+]?\s*[^\s+]+/g) ?? []),
        )
        .map((part) => part.trim());
      if (parts.length === 0) return new Refusal('bad-value', `Name ${what}, or give none.`);
      const names = /^[-+]/.test(typed) ? [...now] : [];
      for (const part of parts) {
        const name = choose(part.replace(/^[-+]\s*/, ''), known, what);
        if (name instanceof Refusal) return name;
        if (!part.startsWith('-')) names.push(name);
        else if (names.includes(name)) names.splice(names.indexOf(name), 1);
      }
      return names;
    },
  };
}

/** The same, with each name once and in the known order. */
export function someOf<Name extends string>(known: readonly Name[], what: string): Notation<Name[]> {
  const { print, read } = several(known, what);
  return {
    print,
    read(typed, now) {
      const names = read(typed, now);
      return names instanceof Refusal ? names : known.filter((name) => names.includes(name));
    },
  };
}
