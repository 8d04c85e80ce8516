import type { Command } from '../src/discord/command.ts';
import { playActions, playControls } from '../src/discord/quick/challenge.ts';

export const quick: Command = {
  name: 'quick',
  description: 'Quick battles: two fleets, ten-sided dice and no map',
  subcommands: { ...playActions },
  controls: { ...playControls },
};
