import type { Command } from '../src/discord/command.ts';
import { playActions, playControls } from '../src/discord/quick/challenge.ts';
import { yardControls, yardSubcommands } from '../src/discord/quick/yard/index.ts';

export const quick: Command = {
  name: 'quick',
  description: 'Quick battles: two fleets, ten-sided dice and no map',
  subcommands: { ...playActions, ...yardSubcommands },
  controls: { ...playControls, ...yardControls },
};
