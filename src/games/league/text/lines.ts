import { counted } from '../../../lib/wording.ts';
import { sideMark } from '../../../ui/text/text.ts';
import { opposite } from '../rules/arena.ts';
import type { League, LeagueEvent, LeagueFormat, Match } from '../rules/state.ts';
import { countOf, POINTS, type Standing } from '../rules/table.ts';

/** How a seat's player is named, as Markdown. */
export type Who = (seat: number) => string;

export const FORMAT_NAMES: Record<LeagueFormat, string> = {
  'round-robin': 'Round robin',
  swiss: 'Swiss',
  knockout: 'Knockout',
};

export function scoringText(format: LeagueFormat): string {
  return format === 'knockout'
    ? 'A drawn match goes to the more points destroyed and saved, then to a die.'
    : `A win is ${POINTS.won} points and a draw ${POINTS.drawn}. Ties go to points destroyed and saved, then the matches between them, opponents' points, and the seed.`;
}

export function standingLine(row: Standing, who: Who): string {
  const record = `${countOf(row, 'won')}W ${countOf(row, 'drawn')}D ${countOf(row, 'lost')}L`;
  return `**${row.place}.** ${who(row.player.seat)} · **${counted(row.points, 'pt')}** · ${record}${row.player.left ? ' · left' : ''}`;
}

export function matchLine({ number, seats: [blue, red], result }: Match, who: Who): string {
  if (red === null) return `${who(blue)} has a bye.`;
  const lead = `**Match ${number}**`;
  if (!result) return `${lead} ${sideMark(0)} ${who(blue)} v ${sideMark(1)} ${who(red)}`;
  const names = [who(blue), who(red)];
  const { winner, by, through, destroyed } = result;
  const first = winner ?? 0;
  const verb = winner === null ? 'drew with' : 'beat';
  const how = {
    play: `, destroying ${destroyed[first]} points to ${destroyed[opposite(first)]}`,
    walkover: ' by a walkover',
    ruling: " by the GM's ruling",
  }[by];
  return `${lead} ${names[first]} ${verb} ${names[opposite(first)]}${how}.${through === undefined ? '' : ` ${names[through]} goes through.`}`;
}

/** What happened within a round. The rounds themselves are told by the table. */
export function eventLines(league: League, events: LeagueEvent[], who: Who): string[] {
  return events.flatMap((event) => {
    switch (event.type) {
      case 'decided':
        return `${event.corrected ? 'Corrected: ' : ''}${matchLine(event.match, who)}`;
      case 'replaced':
        return `In place of match ${event.old}: ${matchLine(event.match, who)}`;
      case 'entered':
        return `${who(event.seat)} has entered, and is paired from round ${league.round + 1}.`;
      case 'left':
        return `${who(event.seat)} has left the league.`;
      case 'overran': {
        const late = `⌛ Time is up, with ${counted(event.matches.length, 'game')} unfinished.`;
        const next =
          event.to === 'gm'
            ? 'Play goes on, unless the GM decides with /league result, or calls in the captains with /gm resolve.'
            : 'The captains take over.';
        return [`${late} ${next}`, ...event.matches.map((match) => matchLine(match, who))];
      }
      default:
        return [];
    }
  });
}
