import { type GameInfo, isOpenSeat } from '../../engine/game.ts';
import { waitingFor } from './seats.ts';

/** What text that is shared by every kind of game says differently for each. */
interface Words {
  /** The button that opens a player's panel. */
  panel: string;
  /** What became of a late player's go. */
  covered: string;
  /** Where to see the game. */
  standing: string;
  /** The control that shows its map, if it has one. */
  map?: string;
  /** What it waits for when no seat is awaited. */
  unawaited?: string;
  /** What a game needs before it starts. */
  lobby(game: GameInfo): string;
}

const WORDS: Record<string, Words> = {
  battle: {
    panel: 'Orders',
    covered: 'Any draft and standing orders were used, and the captain did the rest.',
    standing: '/battle status and /map show the game as it stands.',
    map: 'map',
    lobby: ({ seats }) => (seats.some(isOpenSeat) ? 'Open to /battle join.' : 'Ready for /battle start.'),
  },
  campaign: {
    panel: 'Orders',
    covered: 'Any draft was used, and the captain did the rest.',
    standing: '/campaign status and /campaign map show the war as it stands.',
    unawaited: "Waiting for the GM's review, or its last battles.",
    lobby: ({ seats }) => (seats.some(isOpenSeat) ? 'Open to /campaign join.' : 'Ready for /campaign start.'),
  },
  quick: {
    panel: 'Choose',
    covered: 'The default choices were taken.',
    standing: '/quick status shows the game as it stands.',
    lobby: (game) => `A challenge. ${waitingFor(game, [1])}`,
  },
};

export function wordsFor({ kind }: { kind: string }): Words {
  const words = WORDS[kind];
  if (words) return words;
  throw new Error(`A game of kind ${kind} cannot be described`);
}
