import { type APIApplicationCommand, ApplicationCommandOptionType, type Client } from 'discord.js';

interface Branch {
  name: string;
  type: number;
  options?: Branch[];
}

/** For each bot, the id of every command that can be run, by its whole name. */
const IDS = new WeakMap<Client, Map<string, string>>();

/** What is escaped, a code block, a code span, or a slash and up to three words. */
const TOKENS = /\\.|```[\s\S]*?```|`([^`]+)`|(?<![\w/<.:])\/([a-z][\w-]*(?: [a-z][\w-]*){0,2})/g;

function namesUnder(name: string, options: Branch[] = []): string[] {
  const branches = options.filter(({ type }) => type <= ApplicationCommandOptionType.SubcommandGroup);
  return branches.length === 0 ? [name] : branches.flatMap((each) => namesUnder(`${name} ${each.name}`, each.options));
}

export function rememberCommands(client: Client, registered: APIApplicationCommand[]): void {
  const ids = registered.flatMap(({ id, name, options }) =>
    namesUnder(name, options).map((each) => [each, id] as const),
  );
  IDS.set(client, new Map(ids));
}

/**
 * Makes each command that a text names clickable, whether bare or alone in a code span. An example with options stays
 * code, and `plain` has escaped the slashes in users' text.
 */
export function withCommandLinks(client: Client, markdown: string): string {
  const ids = IDS.get(client);
  const link = (name: string): string | undefined => (ids?.has(name) ? `</${name}:${ids.get(name)}>` : undefined);
  return markdown.replace(TOKENS, (token, code?: string, bare?: string) => {
    if (code?.startsWith('/')) return link(code.slice(1)) ?? token;
    const words = bare?.split(' ') ?? [];
    const length = words.findIndex((_, index) => ids?.has(words.slice(0, index + 1).join(' '))) + 1;
    return length === 0 ? token : [link(words.slice(0, length).join(' ')), ...words.slice(length)].join(' ');
  });
}
