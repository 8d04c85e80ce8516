import { grouped } from '../../lib/grouped.ts';
import { type Placed, placeFor } from './placings.ts';

/** What is believed of a player's strength, in openskill's terms, and how many rated games that rests on. */
export interface Skill {
  mu: number;
  sigma: number;
  games: number;
}

export const NEWCOMER: Skill = { mu: 25, sigma: 25 / 3, games: 0 };

/** A rating is provisional until it rests on this many games. */
export const SETTLED_GAMES = 5;

/** The number that players see. */
export function ratingOf({ mu }: Pick<Skill, 'mu'>): number {
  return Math.round(1500 + 30 * (mu - NEWCOMER.mu));
}

export interface Entry extends Placed {
  userId: string;
}

/** The skills of a game's players after it. */
export async function rateGame(entries: Entry[], known: ReadonlyMap<string, Skill>): Promise<Map<string, Skill>> {
  // It takes a third of a second to load, which most of hexfleet's commands can do without.
  const { rate } = await import('openskill');
  const teams = [...grouped(entries, ({ team }) => team)];
  const skillOf = ({ userId }: Entry): Skill => known.get(userId) ?? NEWCOMER;
  const before = teams.map(([, members]) => members.map(skillOf));
  const after = new Map<string, Skill>();
  for (const [side, [, members]] of teams.entries())
    for (const [index, player] of members.entries()) {
      const rank = teams.map(([team]) => placeFor(player, team, entries));
      const { mu, sigma } = rate(before, { rank })[side]?.[index] ?? NEWCOMER;
      after.set(player.userId, { mu, sigma, games: skillOf(player).games + 1 });
    }
  return after;
}
