import type { z } from 'zod';

/** The version of every JSON column. Raise it, and upgrade older values in `decode`, when a shape changes. */
const FORMAT = 1;

export function encode(value: unknown): string {
  return JSON.stringify({ format: FORMAT, value });
}

export function decode<Value>(schema: z.ZodType<Value>, text: string | null): Value {
  const stored: { format: number; value: unknown } | null = JSON.parse(text ?? 'null');
  if (stored?.format !== FORMAT) throw new Error(`Expected stored format ${FORMAT}, found ${stored?.format}`);
  return schema.parse(stored.value);
}
