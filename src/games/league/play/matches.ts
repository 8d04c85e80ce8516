import type { Children, Opening } from '../../../engine/children/child.ts';
import { clockOf } from '../../../engine/clock/clock.ts';
import { phrasebook } from '../../../lib/phrase.ts';
import { BATTLE } from '../../hex/play/kind.ts';
import type { Scenario } from '../../hex/rules/scenario.ts';
import { noFleet } from '../../hex/rules/setup.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import type { Battle } from '../../hex/rules/state.ts';
import { QUICK } from '../../quick/play/kind.ts';
import type { Force } from '../../quick/rules/fleet.ts';
import type { QuickBattle } from '../../quick/rules/state.ts';
import { budgetOf, bySide, fleetWithin, hexOutcome, quickOutcome, scenarioOf } from '../rules/arena.ts';
import {
  type League,
  type LeagueEvent,
  type LeagueInput,
  type Match,
  type Player,
  playerAt,
  type Side,
  undecided,
} from '../rules/state.ts';
import { veteransOf } from '../rules/veterans.ts';

const reason = phrasebook('league-match', {
  void: () => 'The league no longer has this match',
  walkover: () => 'A player left the league',
  settled: () => 'It was settled in the league',
});

function matchOf({ matches }: League, key: number): Match {
  return matches.find(({ number }) => number === key) as Match;
}

function fleetOf(league: League, { seats, round }: Match, side: Side): Fleet {
  const player = playerAt(league, seats[side]) as Player;
  const fleet = fleetWithin(player.fleets, budgetOf(league.terms.arena, round, side));
  const ships = veteransOf(league, player, fleet).map(({ experience, ...ship }) => ship);
  return { ...(player.fleets[fleet] as Fleet), ships };
}

/** The places that a scenario has for neutrals under a captain. They follow the players'. */
function neutralsOf({ terms: { arena } }: League, { round }: Match): Scenario['seats'] {
  return arena.game === 'hex' ? scenarioOf(arena, round).seats.filter(({ captain }) => captain) : [];
}

/** Each battle is made as its own lobby would make it. A round's battles share any random map. */
function battleOf(league: League, match: Match): Pick<Opening, 'kind' | 'settings' | 'state'> {
  const { arena } = league.terms;
  const seed = `${league.lot}/${match.round}`;
  if (arena.game === 'quick') {
    const settings = QUICK.lobby.settings.decode(arena.settings);
    const lineups = bySide((side) => ({ force: playerAt(league, match.seats[side])?.force as Force, defaults: false }));
    return { kind: QUICK.id, settings, state: QUICK.lobby.opening(settings, lineups, seed) };
  }
  const settings = { scenario: scenarioOf(arena, match.round), mode: arena.mode, fog: true };
  const fleets = [...bySide((side) => fleetOf(league, match, side)), ...neutralsOf(league, match).map(noFleet)];
  return { kind: BATTLE.id, settings, state: BATTLE.lobby.opening(settings, fleets, seed) };
}

export const matches: Children<League, LeagueInput, LeagueEvent> = {
  noun: 'match',
  misplaced: "That command is for battles. This is a league's thread, and /league status links to your match.",
  wanted: (league) =>
    undecided(league).map((match) => ({
      key: match.number,
      isPart: false,
      seats: [
        ...match.seats.map((seat) => ({ parentSeat: seat as number, byCaptain: league.stage === 'captains' })),
        ...neutralsOf(league, match).map(() => ({ parentSeat: match.seats[0], byCaptain: true })),
      ],
    })),
  opening(league, key, parent) {
    const match = matchOf(league, key);
    const name = `${parent.name}, match ${key}`;
    return { ...battleOf(league, match), name, clock: clockOf(parent), rated: true };
  },
  finished(league, key, { state }) {
    const match = matchOf(league, key);
    const outcome =
      league.terms.arena.game === 'quick'
        ? quickOutcome(state as QuickBattle)
        : hexOutcome(
            state as Battle,
            bySide((side) => fleetOf(league, match, side).ships.length),
          );
    return { type: 'played', match: key, outcome };
  },
  overruled: (events) =>
    events.flatMap((event) => {
      if (event.type === 'replaced') return event.old;
      return event.type === 'decided' && (event.corrected || event.match.result?.by === 'ruling')
        ? event.match.number
        : [];
    }),
  calledOff(key, events) {
    const result = events.filter((event) => event.type === 'decided').find(({ match }) => match.number === key)
      ?.match.result;
    if (!result) return { winner: null, why: 'void', reason: reason('void'), isVoid: true };
    return { winner: result.winner, why: result.by, reason: reason(result.by === 'walkover' ? 'walkover' : 'settled') };
  },
};
