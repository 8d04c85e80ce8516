import type { Command } from '../src/discord/command.ts';
import { battle } from './battle.ts';
import { commit } from './commit.ts';
import { content } from './content.ts';
import { fleet } from './fleet.ts';
import { help } from './help.ts';
import { map } from './map.ts';
import { navy } from './navy.ts';
import { odds } from './odds.ts';
import { order } from './order.ts';
import { orders } from './orders.ts';
import { rules } from './rules.ts';
import { ship } from './ship.ts';

export const COMMANDS: Command[] = [battle, commit, content, fleet, help, map, navy, odds, order, orders, rules, ship];
