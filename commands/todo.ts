import { channelMention } from 'discord.js';
import { overdueGames, owedGoes, parkedGames } from '../src/engine/store/games/lists.ts';
import { owedVotes } from '../src/engine/turn/motions.ts';
import { oneLine } from '../src/lib/wording.ts';
import { action, type Command } from '../src/ui/command.ts';
import { button, buttons } from '../src/ui/control.ts';
import { motionText, voteButtons } from '../src/ui/games/game-posts.ts';
import { OVERDUE_ADVICE } from '../src/ui/games/letters.ts';
import { homeOf, parkedText } from '../src/ui/games/notices.ts';
import { deadlineText, gameTitle } from '../src/ui/games/seats.ts';

const ROWS = [0, 5, 10, 15, 20];

export const todo: Command = {
  name: 'todo',
  ...action({
    description: 'Every game in this server that is waiting for you, soonest first',
    options: {},
    async run(context) {
      const owed = await owedGoes(context);
      const votes = await owedVotes(context);
      const overdue = (await overdueGames(context)).map(
        (game) =>
          `**${gameTitle(game)}** in ${channelMention(homeOf(game))} · a deadline has passed, and it waits for you as GM. ${OVERDUE_ADVICE}`,
      );
      const warnings = (await parkedGames(context)).map(parkedText);
      if (owed.length + overdue.length + votes.length === 0)
        return { text: 'No game in this server is waiting for you.', body: warnings };
      const opens = owed.map(({ game: { id, name } }) =>
        button(`${id} · ${oneLine(name)}`, { control: 'panel', game: { id } }, 'main'),
      );
      const controls = [...opens, ...votes.flatMap(({ game, ballot }) => voteButtons(game, ballot, `${game.id} · `))];
      const requests = votes.map(
        ({ game, motion }) => `**${gameTitle(game)}** · you are asked to ${motionText(game, motion)}`,
      );
      return {
        text: '### Waiting for you',
        body: owed
          .map(
            ({ game, seat }) =>
              `**${gameTitle(game)}** in ${channelMention(homeOf(game))} · ${deadlineText(game, seat) || 'no deadline'}`,
          )
          .concat(overdue, requests, warnings),
        rows: ROWS.map((first) => buttons(...controls.slice(first, first + 5))),
      };
    },
  }),
};
