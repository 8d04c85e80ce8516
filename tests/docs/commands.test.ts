import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';

const OPENING = `# Commands

<!-- Generated from commands/ by: npm test -- tests/docs -u -->

Replies are private, and Discord explains each option as you type. Bold options are required.

A command finds its game from its thread or, in the channel above, takes the only one that you play in. Elsewhere, give it
the game's number as \`game\`.
`;

/** The opening explains a game's number once, for all the commands that take it. */
const isGameNumber = ({ description, required }) => !required && description.startsWith("The game's number");

function linesOf(path, part) {
  if (part.subcommands)
    return Object.entries(part.subcommands).flatMap(([name, sub]) => linesOf(`${path} ${name}`, sub));
  const options = Object.entries<{ definition }>(part.options)
    .filter(([, { definition }]) => !isGameNumber(definition))
    .map(([name, { definition }]) => (definition.required ? `**${name}**` : name));
  const description = part.description.replaceAll(/\B\/\w+( \w+)?/g, '`$&`');
  return [`- \`${path}\`${options.length > 0 ? ` (${options.join(', ')})` : ''}: ${description}`];
}

function section(title, commands) {
  return `## ${title}\n\n${commands.flatMap((command) => linesOf(`/${command.name}`, command)).join('\n')}\n`;
}

test('the command reference is what the definitions say', async () => {
  const single = COMMANDS.filter((command) => !('subcommands' in command));
  const families = COMMANDS.filter((command) => 'subcommands' in command);
  const page = [OPENING, section('General', single), ...families.map((family) => section(`/${family.name}`, [family]))];
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/commands.md');
});
