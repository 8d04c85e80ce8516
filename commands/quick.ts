import { yardSubcommands } from '../src/games/quick/screens/builders/index.ts';
import { playActions } from '../src/games/quick/screens/challenge.ts';
import type { Command } from '../src/ui/command.ts';

export const quick: Command = {
  name: 'quick',
  description: 'Quick battles: two fleets, ten-sided dice and no map',
  subcommands: { ...playActions, ...yardSubcommands },
};
