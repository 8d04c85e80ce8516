import { phrasebook } from '../../../../lib/phrase.ts';
import { counted } from '../../../../lib/wording.ts';
import type { Campaign } from '../state.ts';

const BATTLES: Record<Campaign['battles'], string> = {
  players: 'left the kind of each battle to the players',
  hex: 'had new battles fought on hexes',
  quick: 'had new battles fought as quick ones',
  captains: 'left new battles to the captains',
};

const ending = (winner: string | null): string => (winner === null ? 'in a draw' : `with a win for ${winner}`);

export const missionWords = (kind: string, place: string): string => (kind === 'guard' ? `guard ${place}` : kind);

/** What a ruling did. It follows "The GM". */
export const deed = phrasebook('war-ruling', {
  removed: (ship: string, name: string) => `removed ${ship} ${name}`,
  added: (ship: string, name: string, side: string, design: string, force: string, place: string) =>
    `added ${ship} ${name} (${side}, ${design}) to ${force} at ${place}`,
  revived: (side: string) => `brought ${side} back into the war`,
  moved: (force: string, place: string) => `moved ${force} to ${place}`,
  granted: (side: string, credits: number) =>
    credits > 0 ? `granted ${side} ${counted(credits, 'credit')}` : `took ${counted(-credits, 'credit')} from ${side}`,
  ceded: (place: string, side: string | null) => `gave ${place} to ${side ?? 'nobody'}`,
  told: (title: string, text: string) => `told of "${title}"${text && `: ${text.replace(/\.$/, '')}`}`,
  battles: (battles: Campaign['battles']) => BATTLES[battles],
  review: (on: boolean) => `turned the review of each turn ${on ? 'on' : 'off'}`,
  scheduled: (title: string, turn: number) => `scheduled "${title}" for the end of turn ${turn}`,
  cancelled: (title: string) => `cancelled "${title}"`,
  ordered: (force: string, kind: string, place: string) => `ordered ${force} to ${missionWords(kind, place)}`,
  settled: (place: string, winner: string | null) => `settled the battle at ${place} ${ending(winner)}`,
  released: (turn: number) => `released turn ${turn}`,
  ended: (winner: string | null) => `ended the war ${ending(winner)}`,
  'unseen-schedule': () => 'changed the schedule of events',
  unseen: (side: string, kind: string) => `made a ruling on ${side}'s ${kind === 'grant' ? 'treasury' : 'forces'}`,
  both: (...deeds: string[]) => deeds.join(', and '),
  each: (...deeds: string[]) => deeds.join('; '),
});

/** The text of an event: the GM's own, then a sentence for each thing that it changed. */
export const tale = phrasebook('war-story', {
  whole: (...sentences: string[]) => sentences.join(' ').trim(),
  figure: (figure: string, place: string, from: number, to: number) =>
    `The ${figure} of ${place} goes from ${from} to ${to}.`,
  lane: (from: string, to: string, opens: boolean) => `The lane from ${from} to ${to} ${opens ? 'opens' : 'closes'}.`,
  ships: (count: number, place: string) =>
    `${counted(count, 'neutral ship')} ${count > 1 ? 'appear' : 'appears'} at ${place}.`,
  unchanged: () => 'In the end, the map stays as it was.',
});
