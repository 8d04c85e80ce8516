import { pathText } from './format.ts';

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 120 ? `${text.slice(0, 119)}…` : text;
}

/** The first place where recorded JSON is not what the replay gives, in words. */
export function difference(path: PropertyKey[], recorded: unknown, replayed: unknown): string | null {
  if (!isNested(recorded) || !isNested(replayed) || Array.isArray(recorded) !== Array.isArray(replayed)) {
    if (recorded === replayed) return null;
    return `${pathText(path)} is ${shown(recorded)} in the record, but the replay gives ${shown(replayed)}.`;
  }
  for (const key of new Set([...Object.keys(recorded), ...Object.keys(replayed)])) {
    const found = difference([...path, Array.isArray(recorded) ? Number(key) : key], recorded[key], replayed[key]);
    if (found) return found;
  }
  return null;
}
