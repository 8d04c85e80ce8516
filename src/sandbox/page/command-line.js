/**
 * Reads `/order fire ship:A1 target:B1`. A value runs up to the next `option:` of the command, so it may hold spaces.
 * Text before any option's name goes to the first option that is not named. Each part has its value's place in the text.
 */
export function parseLine(text, commands) {
  const heads = commands.map((command) => ({
    command,
    head: new RegExp(`^\\s*/?${command.name.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(text)?.[0],
  }));
  const { command, head } = heads.find((candidate) => candidate.head) ?? {};
  if (!command) return { parts: [], unused: [] };
  const unused = new Map(command.options.map((option) => [option.name, option]));
  const marks = [];
  for (const { 0: whole, 1: name, index } of text.matchAll(/\s([-_\p{L}\p{N}]+):/gu)) {
    const option = unused.get(name.toLowerCase());
    if (!option) continue;
    unused.delete(option.name);
    marks.push({ option, from: index, start: index + whole.length });
  }
  const bare = text.slice(head.length, marks[0]?.from);
  const [first] = unused.values();
  if (bare.trim() && first) {
    unused.delete(first.name);
    marks.unshift({ option: first, from: head.length, start: head.length + 1, bare: true });
  }
  const parts = marks.map((mark, index) => {
    const end = marks[index + 1]?.from ?? text.length;
    return { ...mark, end, value: text.slice(mark.start, end).trim() };
  });
  return { command, parts, unused: [...unused.values()], stray: first ? '' : bare.trim() };
}
