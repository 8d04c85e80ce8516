import { hexGame } from '../../src/games/hex/index.ts';
import { quickGame } from '../../src/games/quick/index.ts';
import { choice } from '../../src/ui/command.ts';
import type { GameModule } from '../../src/ui/games/module.ts';

/** The games that have ratings and a queue. */
export const RATED: Record<'hex' | 'quick', GameModule> = { hex: hexGame, quick: quickGame };

export const kindOption = choice('Which kind. By default, hex', { hex: 'Hex battles', quick: 'Quick battles' });
