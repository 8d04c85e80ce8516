import { MOST_PAGES } from '../src/engine/club/standings.ts';
import { leaderboardMessage } from '../src/ui/club/leaderboard.ts';
import { action, type Command, integer } from '../src/ui/command.ts';
import { kindOption, RATED } from './options/rated.ts';

export const leaderboard: Command = {
  name: 'leaderboard',
  ...action({
    description: "This server's best players",
    options: { game: kindOption, page: integer('By default, the first', 1, MOST_PAGES) },
    run: (context, { game = 'hex', page }) => leaderboardMessage(context, RATED[game].id, page),
  }),
  controls: {
    leaderboard: {
      run(context, { args: [kind, page] }) {
        const { id } = Object.values(RATED).find((each) => each.id === kind) ?? RATED.hex;
        return leaderboardMessage(context, id, Math.min(Math.max(Number(page) | 0, 1), MOST_PAGES));
      },
    },
  },
};
