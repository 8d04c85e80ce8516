import type { Dice } from '../../../lib/dice/dice.ts';
import { seededRoll } from '../../../lib/dice/seeded.ts';
import { type Phrase, phrasebook, say } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { RuleSet } from '../../../lib/rule-set.ts';
import { budgetOf, fleetWithin, SIDES } from './arena.ts';
import { Fixtures } from './fixtures.ts';
import { roundsFor } from './pairings.ts';
import { ruleResult } from './rulings.ts';
import {
  contenders,
  eventSchema,
  inputSchema,
  type League,
  type LeagueEvent,
  type LeagueInput,
  type Lineup,
  leagueSchema,
  type Outcome,
  type Player,
  playerAt,
  stillIn,
  type Terms,
  undecided,
} from './state.ts';
import { afterBattle, afterRefit, GREEN, hasVeterans } from './veterans.ts';

function newPlayer(terms: Terms, lineup: Lineup, seat: number, seed: number): Player {
  const careers = hasVeterans(terms) ? lineup.fleets.map(({ ships }) => ships.map(() => GREEN)) : [];
  return { ...lineup, seat, seed, hull: lineup.fleets[0]?.navy.hull ?? 'line', left: false, ready: false, careers };
}

/** A league in its first round. A seat that brings nothing is empty. */
export function newLeague(terms: Terms, lineups: (Lineup | null)[], lot: string): League {
  const roll = seededRoll(`draw ${lot}`);
  const players = lineups
    .flatMap((lineup, seat) => (lineup ? { lineup, seat, die: roll(2 ** 30) } : []))
    .sort((a, b) => a.die - b.die)
    .map(({ lineup, seat }, seed) => newPlayer(terms, lineup, seat, seed));
  const rounds = roundsFor(terms.format, players.length, terms.rounds);
  const now = new Fixtures({ terms, lot, rounds, round: 0, stage: 'play', players, matches: [] });
  now.openRound();
  now.playOn();
  return now.league;
}

function played(now: Fixtures, number: number, { earned, ...outcome }: Outcome, dice: Dice): Refusal | null {
  const match = undecided(now.league).find((each) => each.number === number);
  if (!match) return new Refusal('decided', `Match ${number} is not being played.`);
  for (const side of hasVeterans(now.league.terms) ? SIDES : []) {
    const player = playerAt(now.league, match.seats[side]) as Player;
    const fleet = fleetWithin(player.fleets, budgetOf(now.league.terms.arena, match.round, side));
    now.setPlayer(afterBattle(player, fleet, earned[side] ?? []));
  }
  now.decideByPlay(match, { ...outcome, by: 'play' }, dice);
  return null;
}

/** Why nobody can enter a league that has started, if they cannot. */
export function barToEntry({ terms, round, rounds }: League): Refusal | null {
  if (terms.format !== 'swiss')
    return new Refusal('no-entry', `A ${terms.format} takes no entries once it has started. Only a Swiss does.`);
  return round < rounds ? null : new Refusal('no-entry', 'The last round has been drawn, so it is too late to enter.');
}

function enter(now: Fixtures, seat: number, lineup: Lineup): Refusal | null {
  const { terms, players } = now.league;
  const known = playerAt(now.league, seat);
  if (known && !known.left) return new Refusal('entered', 'You are in this league already, and your fleet is locked.');
  const bar = barToEntry(now.league);
  if (bar) return bar;
  // Someone who comes back has the fleet and the points that they left with.
  if (known) now.setPlayer({ ...known, left: false });
  else now.set({ players: [...players, newPlayer(terms, lineup, seat, players.length)] });
  now.events.push({ type: 'entered', seat });
  return null;
}

function timeUp(now: Fixtures, byGm: boolean): Refusal | null {
  const { stage, terms } = now.league;
  if (stage === 'captains') return new Refusal('captains', 'The captains are finishing the round already.');
  if (stage === 'refit') now.openRound();
  else {
    const to = byGm ? 'captains' : terms.overrun;
    now.set({ stage: to === 'gm' ? 'overdue' : 'captains' });
    now.events.push({ type: 'overran', to, matches: undecided(now.league) });
  }
  return null;
}

function act(now: Fixtures, input: Extract<LeagueInput, { type: 'leave' | 'refit' | 'ready' }>): Refusal | null {
  const player = stillIn(now.league, input.seat);
  if (!player) return new Refusal('out', 'That player is out of the league already.');
  if (input.type === 'leave') {
    now.setPlayer({ ...player, left: true });
    now.events.push({ type: 'left', seat: player.seat });
    return null;
  }
  if (undecided(now.league).some(({ seats }) => seats.includes(player.seat)))
    return new Refusal('fighting', 'Your fleet is in a match. It can be refitted once that has ended.');
  const changed = input.type === 'ready' ? { ...player, ready: true } : afterRefit(now.league, player, input);
  if (changed instanceof Refusal) return changed;
  now.setPlayer(changed);
  return null;
}

function take(now: Fixtures, input: LeagueInput, dice: Dice): Refusal | null {
  if (input.type === 'played') return played(now, input.match, input.outcome, dice);
  if (input.type === 'enter') return enter(now, input.seat, input.lineup);
  if (input.type === 'time') return timeUp(now, input.byGm);
  if (input.type !== 'ruling') return act(now, input);
  const { ruling } = input;
  if (ruling.type === 'result') return ruleResult(now, ruling.match, ruling.winner);
  if (ruling.type === 'drop') return act(now, { type: 'leave', seat: ruling.seat });
  now.end();
  return null;
}

const phrase = phrasebook('league', {
  round: (round: number) => `Round ${round}`,
  knockout: (round: number, rounds: number) =>
    ['Final', 'Semi-finals', 'Quarter-finals'][rounds - round] ?? `Round ${round}`,
  refits: (round: string) => `${round}, refits`,
});

function roundPhrase({ terms, rounds }: League, round: number): Phrase {
  return terms.format === 'knockout' ? phrase('knockout', round, rounds) : phrase('round', round);
}

export function roundName(league: League, round: number): string {
  return say(roundPhrase(league, round));
}

export const leagueRules: RuleSet<League, LeagueInput, LeagueEvent, League> = {
  version: 1,
  schemas: { state: leagueSchema, input: inputSchema, event: eventSchema },
  seldom: ({ terms, players }) => [
    terms,
    ...players.flatMap(({ force, fleets }): object[] => (force ? [force] : fleets)),
  ],
  apply(league, input, dice) {
    if (league.stage === 'over') return new Refusal('over', 'This league is over.');
    const now = new Fixtures(league);
    const refusal = take(now, input, dice);
    if (refusal) return refusal;
    now.playOn();
    return { state: now.league, events: now.events };
  },
  awaited: () => [],
  inPlay: (league) => contenders(league).map(({ seat }) => seat),
  stepKey: ({ round, stage }) => `${round}${stage === 'refit' ? '/refit' : ''}`,
  stepName: (league) => say(leagueRules.stepPhrase(league)),
  stepPhrase(league) {
    const round = roundPhrase(league, league.round);
    return league.stage === 'refit' ? phrase('refits', round) : round;
  },
  isOver: ({ stage }) => stage === 'over',
  view: (league, viewer) => ({
    ...league,
    players: league.players.map((player) =>
      viewer === 'all' || viewer === player.seat ? player : { ...player, force: undefined, fleets: [], careers: [] },
    ),
  }),
};
