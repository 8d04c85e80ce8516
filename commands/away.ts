import { action, type Command, integer, required, user } from '../src/discord/command.ts';
import type { Message } from '../src/discord/message.ts';
import {
  type Arrangement,
  endAbsence,
  LONGEST_AWAY_DAYS,
  lendMySeats,
  PAUSE_DAYS,
  pauseMyGames,
} from '../src/service/time/away.ts';

function report(arrangements: Arrangement[], otherwise: string): Message {
  if (arrangements.length === 0) return { text: otherwise };
  return {
    text: '### Your games here',
    body: arrangements.map(({ gameId, outcome }) => `**Game ${gameId}**: ${outcome}.`),
  };
}

const NO_GAMES = 'You have no game under way in this server, so nothing was changed.';

export const away: Command = {
  name: 'away',
  description: 'Step away from all your games in this server',
  subcommands: {
    pause: action({
      description: `Stop their clocks. You have ${PAUSE_DAYS} days in each game`,
      options: { days: required(integer('For how long', 1, PAUSE_DAYS)) },
      run: async (context, { days }) => report(await pauseMyGames(context, days), NO_GAMES),
    }),
    lend: action({
      description: 'Hand your seats to a stand-in, or to the computer captain',
      options: {
        days: required(integer('For how long', 1, LONGEST_AWAY_DAYS)),
        to: user('Your stand-in, who will see your secrets. By default, the captain'),
      },
      run: async (context, { days, to }) => report(await lendMySeats(context, days, to), NO_GAMES),
    }),
    back: action({
      description: 'Come back early or, as a stand-in, hand seats back',
      options: {},
      run: async (context) => report(await endAbsence(context), 'You are not away from any game in this server.'),
    }),
  },
};
