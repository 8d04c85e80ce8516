import type { z } from 'zod';

/** Turns a value of one format into the next. It is given plain JSON, and must not change it. */
export type Upgrade = (old: never) => unknown;

/** For a format that only allows more than the last, such as a phrase where that had a sentence. */
export const widened: Upgrade = (old) => old;

/** What a JSON column holds. */
export interface Envelope {
  format: number;
  value: unknown;
}

/** Stored data that only a later release can read. */
export class NewerFormat extends Error {}

/** One kind of stored JSON. It starts at format 1, and each upgrade makes the next. */
export class Format<Value> {
  readonly number: number;

  constructor(
    private readonly name: string,
    readonly schema: z.ZodType<Value>,
    private readonly upgrades: readonly Upgrade[] = [],
  ) {
    this.number = upgrades.length + 1;
  }

  encode(value: Value): string {
    return JSON.stringify({ format: this.number, value });
  }

  decode(text: string | null): Value {
    return this.schema.parse(this.upgrade(JSON.parse(text ?? 'null')));
  }

  /** The value in today's format, not yet checked against the schema. */
  upgrade(stored: Envelope | null): unknown {
    if (!stored || !Number.isInteger(stored.format) || stored.format < 1)
      throw new Error(`The stored ${this.name} is missing, or has no format number.`);
    if (stored.format > this.number)
      throw new NewerFormat(
        `A newer hexfleet stored this ${this.name}, in format ${stored.format}. This one reads up to format ${this.number}. Upgrade hexfleet.`,
      );
    return this.upgrades.slice(stored.format - 1).reduce((value, upgrade) => upgrade(value as never), stored.value);
  }
}
