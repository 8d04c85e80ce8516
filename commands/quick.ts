import { commander } from '../src/games/quick/screens/builders/commander.ts';
import { fleet } from '../src/games/quick/screens/builders/fleet.ts';
import { odds } from '../src/games/quick/screens/builders/odds.ts';
import { weapon } from '../src/games/quick/screens/builders/weapon.ts';
import { playActions } from '../src/games/quick/screens/challenge.ts';
import type { Command } from '../src/ui/command.ts';

export const quick: Command = {
  name: 'quick',
  description: 'Quick battles: two fleets, ten-sided dice and no map',
  subcommands: { ...playActions, commander, fleet, weapon, odds },
};
