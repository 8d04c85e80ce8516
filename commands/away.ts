import {
  type Arrangement,
  endAbsence,
  LONGEST_AWAY_DAYS,
  lendMySeats,
  pauseMyGames,
} from '../src/engine/absence/away.ts';
import { PAUSE_DAYS } from '../src/engine/absence/pauses.ts';
import { Refused } from '../src/engine/refused.ts';
import { counted } from '../src/lib/wording.ts';
import { action, type Command, integer, person, required } from '../src/ui/command.ts';
import { moment } from '../src/ui/games/seats.ts';
import type { Message } from '../src/ui/message.ts';

function outcomeText({ outcome, started }: Arrangement): string {
  const once = started ? '' : 'once it starts, ';
  switch (outcome.type) {
    case 'paused': {
      if (outcome.runsOn)
        return `${once}games that it opens for you are paused until ${moment(outcome.until)}, but its own deadlines stand`;
      const longer = outcome.outlasted ? ', and another pause holds the game for now' : '';
      return `${once}paused, leaving you ${counted(outcome.daysLeft, 'day')}. Your pause lasts until ${moment(outcome.until)}${longer}`;
    }
    case 'too-long':
      return `not paused for that long: you have ${counted(outcome.most, 'day')} left here. Ask the others with /game pause`;
    case 'lent':
      return `${once}${outcome.toCaptain ? 'the captain' : 'your stand-in'} has the seat until ${moment(outcome.until)}`;
    case 'barred':
      return `unchanged, as that person ${outcome.bar}. Name someone else, or nobody for the captain, or use /away pause`;
    case 'back':
      return `you are back${outcome.daysLeft === null ? '' : `, with ${counted(outcome.daysLeft, 'day')} of pause left`}`;
    case 'borrowed':
      return "unchanged, as you are standing in and only the seat's owner can do that. /away back hands the seat back";
    case 'handed-back':
      return 'you have handed the seat back. The captain holds it until its owner returns';
  }
}

function report(arrangements: Arrangement[], otherwise: string): Message {
  if (arrangements.length === 0) return { text: otherwise };
  return {
    text: '### Your games here',
    body: arrangements.map((each) => `**Game ${each.gameId}**: ${outcomeText(each)}.`),
  };
}

const NO_GAMES = 'You have no open game in this server, so nothing was changed.';

export const away: Command = {
  name: 'away',
  description: 'Step away from all your games in this server',
  subcommands: {
    pause: action({
      description: `Stop the clocks of your games. You have ${PAUSE_DAYS} days in each game`,
      options: { days: required(integer('For how long', 1, PAUSE_DAYS)) },
      run: async (context, { days }) => report(await pauseMyGames(context, days), NO_GAMES),
    }),
    lend: action({
      description: 'Hand your seats to a stand-in, or to the computer captain',
      options: {
        days: required(integer('For how long', 1, LONGEST_AWAY_DAYS)),
        to: person('Your stand-in, who will see your secrets. By default, the captain'),
      },
      async run(context, { days, to }) {
        if (to?.bot) throw new Refused('stand-in', 'A bot cannot stand in. Name a person, or nobody for the captain.');
        return report(await lendMySeats(context, days, to?.id), NO_GAMES);
      },
    }),
    back: action({
      description: 'Come back early or, as a stand-in, hand seats back',
      options: {},
      run: async (context) => report(await endAbsence(context), 'You are not away from any game in this server.'),
    }),
  },
};
