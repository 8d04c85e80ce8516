import type { Command } from '../src/ui/command.ts';
import { away } from './away.ts';
import { battle } from './battle.ts';
import { campaign } from './campaign.ts';
import { commit } from './commit.ts';
import { content } from './content.ts';
import { fleet } from './fleet.ts';
import { game } from './game.ts';
import { gm } from './gm.ts';
import { help } from './help.ts';
import { leaderboard } from './leaderboard.ts';
import { league } from './league.ts';
import { map } from './map.ts';
import { navy } from './navy.ts';
import { odds } from './odds.ts';
import { order } from './order.ts';
import { orders } from './orders.ts';
import { play } from './play.ts';
import { profile } from './profile.ts';
import { quick } from './quick.ts';
import { rules } from './rules.ts';
import { settings } from './settings.ts';
import { ship } from './ship.ts';
import { todo } from './todo.ts';

export const COMMANDS: Command[] = [
  away,
  battle,
  campaign,
  commit,
  content,
  fleet,
  game,
  gm,
  help,
  leaderboard,
  league,
  map,
  navy,
  odds,
  order,
  orders,
  play,
  profile,
  quick,
  rules,
  settings,
  ship,
  todo,
];
