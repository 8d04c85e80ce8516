import { z } from 'zod';

/**
 * Marks the schema of a part of a state that seldom changes. A part that is frozen, as those of a stored revision are,
 * is parsed once, and every state that has it gets the same object.
 */
export function seldom<Part>(schema: z.ZodType<Part>): z.ZodType<Part> {
  const parsed = new WeakMap<object, Part>();
  return z.unknown().transform((part, context) => {
    const known = parsed.get(part as object);
    if (known) return known;
    const { data, error } = schema.safeParse(part);
    if (error) {
      for (const issue of error.issues) context.addIssue({ ...issue });
      return z.NEVER;
    }
    if (Object.isFrozen(part)) parsed.set(part as object, data);
    return data;
  });
}
