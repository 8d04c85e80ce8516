import { grouped } from './grouped.ts';

const CHOICES_SHOWN = 12;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

const UNITS = [
  ['week', 10_080],
  ['day', 1440],
  ['hour', 60],
] as const;

export function spanText(minutes: number): string {
  const [unit, size] = UNITS.find(([, each]) => minutes % each === 0) ?? ['minute', 1];
  return counted(minutes / size, unit);
}

/** "A1, A2 or A3", cut short where the list is long. */
export function oneOf(choices: readonly string[]): string {
  const shown = choices.length > CHOICES_SHOWN ? [...choices.slice(0, CHOICES_SHOWN), 'another'] : choices;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} or ${shown.at(-1)}` : shown.join('');
}

/** "A1, A2 and A3". */
export function allOf(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** Each name once, as "Bulkheads ×2" if it is repeated. */
export function tallied(names: readonly string[]): string[] {
  return [...grouped(names, (name) => name)].map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name));
}

/** On one line, without control characters or the marks that reverse the text after them. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}
