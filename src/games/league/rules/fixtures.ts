import type { Dice } from '../../../lib/dice/dice.ts';
import { SIDES, unfoughtToll } from './arena.ts';
import { pairings } from './pairings.ts';
import {
  contenders,
  type League,
  type LeagueEvent,
  type Match,
  type Pairing,
  type Player,
  playerAt,
  type Result,
  undecided,
} from './state.ts';
import { canRefit, hasVeterans } from './veterans.ts';

/** Those for whose refits the next round waits. */
export function refitting(league: League): Player[] {
  return hasVeterans(league.terms) ? contenders(league).filter((each) => !each.ready && canRefit(league, each)) : [];
}

/** A league as one input changes it. Its parts are replaced, never changed. */
export class Fixtures {
  readonly events: LeagueEvent[] = [];

  constructor(public league: League) {}

  set(change: Partial<League>): void {
    this.league = { ...this.league, ...change };
  }

  setPlayer(player: Player): void {
    this.set({ players: this.league.players.map((each) => (each.seat === player.seat ? player : each)) });
  }

  setMatch(number: number, match: Match): void {
    this.set({ matches: this.league.matches.map((each) => (each.number === number ? match : each)) });
  }

  newMatches(pairs: Pairing[]): Match[] {
    const { matches, round } = this.league;
    const last = Math.max(0, ...matches.map(({ number }) => number));
    return pairs.map((seats, nth) => ({ number: last + nth + 1, round, seats, result: null }));
  }

  decide(old: Match, result: Result): void {
    const match = { ...old, result };
    this.setMatch(match.number, match);
    this.events.push({ type: 'decided', match, corrected: old.result !== null });
  }

  /** In a knockout, a draw goes to the greater points destroyed and saved, and then to a die. */
  decideByPlay(match: Match, result: Result, dice: Dice): void {
    const { winner, destroyed, saved } = result;
    const lead = (): number =>
      destroyed[0] + saved[0] - destroyed[1] - saved[1] || 1.5 - dice.stream(['draw', match.number])(2);
    const needsWinner = winner === null && this.league.terms.format === 'knockout';
    this.decide(match, needsWinner ? { ...result, through: lead() > 0 ? 0 : 1 } : result);
  }

  end(): void {
    this.set({ stage: 'over' });
    this.events.push({ type: 'ended' });
  }

  /** Gives walkovers, and opens rounds, until there is something to wait for. */
  playOn(): void {
    this.giveWalkovers();
    while (this.league.stage !== 'over' && undecided(this.league).length === 0) {
      const { round, rounds, stage, terms } = this.league;
      const isDeserted = contenders(this.league).length < 2;
      const seats = isDeserted ? [] : refitting(this.league).map(({ seat }) => seat);
      // A knockout's last player still walks through to the end of the bracket.
      if (round === rounds || (isDeserted && terms.format !== 'knockout')) this.end();
      else if (seats.length === 0) this.openRound();
      else {
        if (stage !== 'refit') this.events.push({ type: 'refits', seats });
        this.set({ stage: 'refit' });
        return;
      }
      this.giveWalkovers();
    }
  }

  openRound(): void {
    const round = this.league.round + 1;
    this.set({ round, stage: 'play' });
    const pairs = pairings(this.league).filter(
      // A bracket needs every match. Elsewhere, two who have both left gain nothing.
      (seats) => this.league.terms.format === 'knockout' || seats.some((seat) => this.isPresent(seat)),
    );
    this.set({ matches: [...this.league.matches, ...this.newMatches(pairs)] });
    this.events.push({ type: 'round', round });
  }

  private isPresent(seat: number | null): boolean {
    return playerAt(this.league, seat)?.left === false;
  }

  private giveWalkovers(): void {
    for (const match of undecided(this.league)) {
      const present = SIDES.filter((side) => this.isPresent(match.seats[side]));
      const [winner = 0] = present;
      if (present.length < 2)
        this.decide(match, { winner, by: 'walkover', ...unfoughtToll(this.league.terms.arena, match.round, winner) });
    }
  }
}
