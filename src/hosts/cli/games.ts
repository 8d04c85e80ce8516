import { campaignGame } from '../../games/campaign/index.ts';
import { hexGame } from '../../games/hex/index.ts';
import { leagueGame } from '../../games/league/index.ts';
import { quickGame } from '../../games/quick/index.ts';
import type { GameModule } from '../../ui/games/module.ts';

/** The games that this bot plays. The first is the one that it suggests to a newcomer. */
export const GAMES: GameModule[] = [hexGame, quickGame, campaignGame, leagueGame];
