import { z } from 'zod';
import type { GameKind } from '../../../engine/game.ts';
import { editionOf } from '../../../lib/edition.ts';
import { Format } from '../../../lib/format.ts';
import { withCatalogue } from '../../../lib/rulings/ruling.ts';
import { quickStock } from '../content/stock.ts';
import { forceSchema } from '../rules/fleet.ts';
import { newQuickBattle, quickBattle } from '../rules/rules.ts';
import { quickUmpire } from '../rules/rulings.ts';
import type { QuickBattle, QuickEvent, QuickInput } from '../rules/state.ts';

const lineupSchema = z.object({ force: forceSchema, defaults: z.boolean() });
type Lineup = z.infer<typeof lineupSchema>;

const settingsSchema = forceSchema.pick({ edition: true });
export type QuickSettings = z.infer<typeof settingsSchema>;

const byDefault = (seat: number): QuickInput => ({ type: 'pass', seat });

export const QUICK: GameKind<QuickBattle, QuickInput, QuickEvent, QuickBattle, QuickSettings, Lineup> = {
  id: 'quick',
  lobby: {
    settings: new Format("quick battle's settings", settingsSchema),
    lineup: new Format("quick battle's lineup", lineupSchema),
    opening(_settings, lineups) {
      const [blue, red] = lineups as [Lineup, Lineup];
      return newQuickBattle([blue.force, red.force], [blue.defaults, red.defaults]);
    },
    commands: { open: '/quick challenge', leave: '/quick concede' },
  },
  rules: quickBattle,
  umpire: withCatalogue(quickUmpire, (_source: unknown, { sides }) => quickStock(editionOf(sides[0]))),
  captain: (_battle, seat) => byDefault(seat),
  playsDefaults: true,
  results: {
    title: 'Quick battles',
    isRated: true,
    sides: ({ sides, result }) =>
      sides.map((_, seat) => {
        const hasLost = result?.winner === 1 - seat;
        return {
          team: String(seat),
          place: hasLost ? 2 : 1,
          conceded: hasLost && result.by === 'concession',
          navy: null,
        };
      }),
  },
  drafts: { unasked: ({ stage }, seat) => (stage === 'start' ? { input: byDefault(seat) } : null) },
};
