// What the composer offers. Each suggestion holds the whole line as it would be once taken.
import { parseLine } from './command-line.js';
import { request, rolesHere, tables } from './state.js';

export const FILE_OPTION = 11;

const has = (text, typed) => text.toLowerCase().includes(typed.toLowerCase());

/** The values of an option that has a fixed list: the text that stands for each, and what is sent. */
function listed({ type, choices }) {
  const named = (rows, sign) => [...rows].map(({ id, name }) => ({ label: sign + name, text: sign + name, value: id }));
  if (choices?.length)
    return choices.map(({ name, value }) => ({ label: name, text: String(value), value: String(value) }));
  if (type === 5) return ['True', 'False'].map((text) => ({ label: text, text, value: text }));
  if (type === 6) return named(tables.seats.values(), '@');
  if (type === 7)
    return named(
      [...tables.channels.values()].filter((channel) => channel.serverId),
      '#',
    );
  return type === 8 ? named(rolesHere(), '@') : [];
}

/** The options to send, with names such as `@Player 2` turned into ids. */
export function valuesOf(parts) {
  const plain = (text) => text.toLowerCase().replace(/^[@#]/, '');
  const typed = parts.filter(({ option, value }) => value && option.type !== FILE_OPTION);
  return Object.fromEntries(
    typed.map(({ option, value }) => [
      option.name,
      listed(option).find(({ text }) => plain(text) === plain(value))?.value ?? value,
    ]),
  );
}

/** The line, ready for its next required option. */
export function advanced(text, commands) {
  const next = parseLine(text, commands).unused.find((option) => option.required);
  return `${text.trimEnd()} ${next ? `${next.name}:` : ''}`;
}

function commandSuggestions(text, commands) {
  const typed = text.trim().replace(/^\//, '').toLowerCase();
  const fitting = commands.filter(({ name }) => typed.split(/\s+/).every((word) => name.includes(word)));
  fitting.sort((a, b) => b.name.startsWith(typed) - a.name.startsWith(typed));
  return fitting.map(({ name, description }) => ({
    label: `/${name}`,
    detail: description,
    line: advanced(`/${name}`, commands),
  }));
}

async function valueSuggestions(command, parts, { option, value }) {
  if (!option.autocomplete) return listed(option).filter(({ label, text }) => has(label, value) || has(text, value));
  const options = { ...valuesOf(parts), [option.name]: value };
  const { choices } = await request({ kind: 'command', name: command.name, options, focused: option.name });
  return choices.map((choice) => ({ label: choice.name, text: String(choice.value) }));
}

/** `eager` says that Enter should take the first suggestion, because what is typed is not finished. */
export async function suggest(text, caret, commands) {
  const { command, parts, unused } = parseLine(text, commands);
  if (!command) return { items: text ? commandSuggestions(text, commands) : [], eager: true };
  const part = parts.find(({ start, end }) => caret >= start && caret <= end);
  const lastWord = caret === text.length && (part?.value ?? true) ? /\s(\S*)$/.exec(text)?.[1] : undefined;
  const stem = text.slice(0, text.length - (lastWord?.length ?? 0));
  const names = unused.filter(({ name }) => lastWord !== undefined && name.startsWith(lastWord.toLowerCase()));
  // A bare word may be the start of an option's name, not its value.
  if (part?.bare && part.value === lastWord && part.option.name.startsWith(lastWord)) names.unshift(part.option);
  const nameItems = names.map((option) => ({
    label: `${option.name}:`,
    detail: option.description,
    line: `${stem}${option.name}:`,
  }));
  if (!part || lastWord === '') return { items: nameItems, eager: false };
  const values = await valueSuggestions(command, parts, part);
  const valueItems = values.map(({ label, text: value }) => ({
    label,
    line: advanced(`${text.slice(0, part.from)} ${part.option.name}:${value}${text.slice(part.end)}`, commands),
  }));
  const finished = values.some((value) => value.text.toLowerCase() === part.value.toLowerCase());
  return { items: [...valueItems, ...nameItems], eager: values.length > 0 && !finished };
}
