import type { OpenSize } from '../../../engine/entries.ts';
import type { GameKind } from '../../../engine/game.ts';
import { SECRET_FLEET } from '../../../engine/lobby.ts';
import { Format } from '../../../lib/format.ts';
import { counted } from '../../../lib/wording.ts';
import { refitting } from '../rules/fixtures.ts';
import { leagueRules, newLeague } from '../rules/rules.ts';
import { leagueUmpire } from '../rules/rulings.ts';
import {
  type League,
  type LeagueEvent,
  type LeagueInput,
  type Lineup,
  lineupSchema,
  PLAYERS,
  type Terms,
  termsSchema,
} from '../rules/state.ts';
import { standings } from '../rules/table.ts';
import { figuresOf } from '../text/csv.ts';
import { matches } from './matches.ts';

export const SIZE: OpenSize<Lineup | null> = {
  ...PLAYERS,
  nobody: null,
  late: (seat, lineup) => ({ type: 'enter', seat, lineup }),
  forfeit: (seat): LeagueInput => ({ type: 'leave', seat }),
};

export const LEAGUE: GameKind<League, LeagueInput, LeagueEvent, League, Terms, Lineup | null> = {
  id: 'league',
  lobby: {
    settings: new Format("league's terms", termsSchema),
    lineup: new Format("league's lineup", lineupSchema.nullable()),
    opening: newLeague,
    commands: { open: '/league new', leave: '/league leave' },
    // Fleets are not told, so that nobody can pick against them.
    brief: () => SECRET_FLEET,
    notFull: (lacking) => `needs ${counted(lacking, 'more player')}, who can enter with /league join.`,
    size: SIZE,
  },
  rules: leagueRules,
  umpire: leagueUmpire,
  captain: (_league, seat) => ({ type: 'ready', seat }),
  playsDefaults: true,
  barsRollback: () => "A league's rounds are not played again. /league result corrects a match.",
  timer: {
    minutes: ({ stage, terms }) =>
      stage === 'play' ? terms.roundMinutes : stage === 'refit' ? terms.refitMinutes : null,
    timeUp: (byGm) => ({ type: 'time', byGm }),
    waitsFor: (league) => (league.stage === 'refit' ? refitting(league).map(({ seat }) => seat) : []),
    waitsForGm: ({ stage }) => stage === 'overdue',
  },
  exported(league, seat) {
    const row = standings(league).find(({ player }) => player.seat === seat);
    if (!row) return undefined;
    const { force, fleets, careers } = row.player;
    const played = league.matches.filter(({ seats }) => seats.includes(seat));
    return {
      format: league.terms.format,
      place: row.place,
      ...figuresOf(row),
      matches: played,
      force,
      fleets,
      careers,
    };
  },
  children: matches,
};
