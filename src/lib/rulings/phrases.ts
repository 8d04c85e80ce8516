import { phrasebook } from '../phrase.ts';

/** What a ruling did, in any kind of game. It follows "The GM". */
export const basicDeed = phrasebook('ruling', {
  changed: (whose: string, stat: string, from: string, to: string) =>
    `changed ${whose}'s ${stat} from ${from} to ${to}`,
  removed: (ship: string) => `removed ${ship}`,
  'ended-battle': (winners: string[]) =>
    `ended the battle as ${winners.length > 0 ? `a win for ${winners.join(' and ')}` : 'a draw'}`,
});
