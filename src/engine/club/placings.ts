import { Refused } from '../refused.ts';

/** How one seat did. */
export interface Side {
  /** Seats with the same name won or lost together. */
  team: string;
  /** Its team's, from 1. Teams that draw share one. */
  place: number;
  conceded: boolean;
  navy: string | null;
}

/** What a kind of game leaves in its players' records. */
export interface Results<State> {
  /** What its games are called, such as "Hex battles". */
  title: string;
  /** Whether its games may be rated. Each kind has ratings of its own. */
  isRated: boolean;
  /** Of a finished game, by seat. Seats that could not have won come last, and are left out. */
  sides(state: State): Side[];
}

/** A new game is rated if it can be, unless its opener says otherwise. */
export function ratedAs(wanted: boolean | undefined, isBetweenPeople: boolean): boolean {
  if (wanted && !isBetweenPeople)
    throw new Refused('unrated', 'Only a game of people against people can be rated. Leave the rated option out.');
  return wanted ?? isBetweenPeople;
}

export type Outcome = 'won' | 'drawn' | 'lost';

export interface Placed extends Pick<Side, 'team' | 'place'> {
  /** Its first holder conceded it, or lost it to someone else. */
  quit: boolean;
}

/** A team's place as one player has it. Whoever quit comes last, and so does a team that all have quit. */
export function placeFor(player: Placed, team: string, all: Placed[]): number {
  const members = all.filter((each) => each.team === team);
  if (player.quit && player.team === team) return Number.MAX_SAFE_INTEGER;
  const stayed = members.find(({ quit }) => !quit);
  return stayed?.place ?? Number.MAX_SAFE_INTEGER;
}

export function outcomeOf(player: Placed, all: Placed[]): Outcome {
  const rivals = all.filter(({ team, quit }) => team !== player.team && !quit);
  if (player.quit || rivals.some(({ place }) => place < player.place)) return 'lost';
  return rivals.some(({ place }) => place === player.place) ? 'drawn' : 'won';
}
