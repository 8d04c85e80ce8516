import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { caseless, folded, isBlank, notOneOf, quoted, spelling } from '../names.ts';

// The kinds of field that files are made of, each read as people write it.

/** Says what was wanted, and what was found instead. */
export function expecting(wanted: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      if (input === undefined || input === null) return `This is required. Give ${wanted}.`;
      if (typeof input !== 'object') return `Give ${wanted}, not ${quoted(String(input))}.`;
      return `Give ${wanted}.`;
    },
  };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key as it is compared, so that needs_solution is needsSolution. */
export function fieldKey(key: string): string {
  return caseless(key).replace(/[\s_-]/g, '');
}

/** A mapping with these fields and no others. A field that is left empty counts as absent. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const names = Object.keys(shape);
  const byKey = new Map(names.map((name) => [fieldKey(name), name]));
  return z.preprocess(
    (written, context) => {
      if (!isMapping(written)) return written;
      const known: Record<string, unknown> = {};
      for (const [key, value] of Object.entries(written)) {
        const name = byKey.get(fieldKey(key));
        if (name === undefined) report(context, [key], notOneOf(key, 'a field here', names));
        else if (name in known) report(context, [key], `${name} is given twice. Keep one.`);
        else if (value !== null) known[name] = value;
      }
      return known;
    },
    z.strictObject(shape, expecting(`fields, as "name: value", from ${names.join(', ')}`)),
  );
}

export function report(context: z.RefinementCtx, path: PropertyKey[], message: string): void {
  context.addIssue({ code: 'custom', path, message });
}

/** Reports each name that repeats an earlier one, ignoring case. */
export function reportRepeats(context: z.RefinementCtx, named: { name: string; path: PropertyKey[] }[]): void {
  const seen = new Set<string>();
  for (const { name, path } of named) {
    if (seen.has(caseless(name)))
      report(context, path, `${quoted(name)} is already used. Letter case does not tell two apart.`);
    seen.add(caseless(name));
  }
}

export function list<Item>(item: z.ZodType<Item>, what: string, least: number, most: number): z.ZodType<Item[]> {
  const wanted = expecting(`a list of ${least > 0 ? `${least} to` : 'at most'} ${most} ${what}`);
  return z.array(item, wanted).min(least, wanted).max(most, wanted);
}

export function whole(least: number, most: number): z.ZodType<number> {
  const wanted = expecting(`a whole number from ${least} to ${most}`);
  return z.preprocess(
    (value) => {
      // Phones and word processors turn a hyphen into a minus sign or a dash.
      const typed = typeof value === 'string' ? value.trim().replace(/^[−\p{Pd}]/u, '-') : '';
      return /^[+-]?\d+(\.0+)?$/.test(typed) ? Number(typed) : value;
    },
    z
      .int({ ...wanted, abort: true })
      .min(least, { ...wanted, abort: true })
      .max(most, { ...wanted, abort: true }),
  );
}

/** YAML takes a name such as 7 or true for something other than text. */
export function asText(value: unknown): unknown {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).normalize().trim() : value;
}

const NOT_UTF8 = 'A letter here was lost, as the file is not UTF-8 text. Save it in UTF-8.';

export function text(longest: number): z.ZodType<string> {
  const wanted = expecting(`text of 1 to ${longest} characters`);
  return z.preprocess(
    asText,
    z
      .string(wanted)
      .min(1, wanted)
      .max(longest, wanted)
      .refine((written) => !written.includes('\uFFFD'), NOT_UTF8),
  );
}

/** A name as it is kept: on one line, with its accents composed, and nothing in it that only a terminal reads. */
export function tidyName(written: string): string {
  return stripVTControlCharacters(written)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .normalize()
    .trim();
}

export function nameUpTo(longest: number): z.ZodType<string> {
  return z.preprocess(
    (written) => (typeof written === 'string' ? tidyName(written) : written),
    text(longest).refine(
      (written) => !isBlank(written),
      'This has only invisible characters. Give a name that can be seen.',
    ),
  );
}

export const name = nameUpTo(80);

const anId = expecting('an id: one word of up to 40 letters and digits, which may hold _ - or a dot');
/** One word of an order line. */
export const id = z.preprocess(
  asText,
  z
    .string(anId)
    .regex(/^(?=.{1,40}$)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*(?<!\.)$/u, anId)
    .refine((written) => !isBlank(written), anId),
);

export function oneOf<const Name extends string>(names: readonly Name[], what: string): z.ZodType<Name> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? (spelling(value.trim(), names) ?? value) : value),
    z.enum(names, {
      error: (issue) =>
        typeof issue.input === 'string'
          ? notOneOf(issue.input, what, names)
          : expecting(`one of ${names.join(', ')}`).error(issue),
    }),
  );
}

/** A list of these names, or one alone, or `all`. */
export function someOf<const Name extends string>(names: readonly Name[], what: string): z.ZodType<Name[]> {
  const listed = z.array(oneOf(names, what), expecting(`"all", or a list from ${names.join(', ')}`));
  return z
    .preprocess((value) => {
      if (typeof value !== 'string') return value;
      return folded(value) === 'all' ? names : value.split(',');
    }, listed)
    .transform((chosen) => [...new Set(chosen)]);
}

const TRUTHS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const flag = z
  .preprocess(
    (value) => (typeof value === 'string' ? (TRUTHS.get(folded(value)) ?? value) : value),
    z.boolean(expecting('true or false')),
  )
  .default(false);

export const turns = whole(1, 1000).default(8);

/** A mapping whose keys the writer chooses. It is read into a Map, so that any name will do, even "constructor". */
export function named<Value>(value: z.ZodType<Value>, what: string): z.ZodType<Map<string, Value>> {
  return z.preprocess(
    (written) => (isMapping(written) || written === null ? new Map(Object.entries(written ?? {})) : written),
    z.map(name, value, expecting(what)),
  );
}
