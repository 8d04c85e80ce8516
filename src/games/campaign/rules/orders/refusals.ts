import { notOneOf } from '../../../../lib/names.ts';
import { phrasebook } from '../../../../lib/phrase.ts';
import { refusals } from '../../../../lib/refusal.ts';
import { sideName } from '../../../../lib/seats.ts';
import { oneOf } from '../../../../lib/wording.ts';

export const HOW_TO_AFFORD = ' Drop another order, or wait for more income.';

export type Harbour = 'shipyard' | 'port';

/** What needs a harbour, or credits. It starts a sentence. */
export const work = phrasebook('war-work', {
  build: () => 'Building',
  ship: (design: string) => `A ${design}`,
  repair: (of: string | null) => (of === null ? 'Repair' : `Repair of ${of}`),
  resupply: (of: string | null) => (of === null ? 'Resupply' : `Resupply of ${of}`),
  appoint: () => 'An appointment',
  officer: (rank: string) => `A new ${rank}`,
  gift: () => 'That gift',
});

/** Why an order is illegal. Drafts and the log keep these, as the reasons why orders were dropped. */
export const refuse = refusals('war-order', {
  'too-many-orders': (most: number) => `A turn takes at most ${most} orders.`,
  'no-force': (id: string, own: string[]) => notOneOf(id, 'one of your task forces', own),
  'no-ship': (id: string, own: string[]) => notOneOf(id, 'one of your ships', own),
  engaged: (force: string, place: string) =>
    `${force} is locked in the battle at ${place}. It takes orders once that is over.`,
  'not-held': (work: string, needs: Harbour, place: string) =>
    `${work} needs a ${needs === 'shipyard' ? needs : 'place'} that you or an ally hold, and ${place} is not yours.`,
  'no-shipyard': (work: string, place: string) =>
    `${work} needs a shipyard that you or an ally hold, and ${place} has none.`,
  blockaded: (work: string, place: string) => `${work} must wait until the battle at ${place} is over.`,
  unaffordable: (work: string, cost: number, left: number) =>
    `${work} costs ${cost} credits, and you have ${left} left.${HOW_TO_AFFORD}`,

  'too-few-berths': (force: string, shortage: string) =>
    `${force} could not travel with ${shortage}. Split off such a ship, or merge with jump ships that have dock points.`,
  'no-lane': (force: string, from: string, to: string[]) =>
    `${force} moves one lane a turn: from ${from}, to ${oneOf(to)}.`,
  'bad-split': (ships: string[]) => `Split off some, but not all, of ${oneOf(ships)}.`,
  'bad-id': (next: string) => `A new task force needs an id of its own, such as ${next}.`,
  apart: (force: string, place: string) => `${force} can merge only with another task force at ${place}.`,
  'too-large': (most: number) => `A task force has at most ${most} ships. Two can still fight side by side.`,

  'no-shipyard/build': (id: string, own: string[]) => notOneOf(id, 'a shipyard that you hold', own),
  'no-design': (id: string, own: string[]) => notOneOf(id, 'a design of your navy', own),
  unsupported: (ships: number, most: number) =>
    `You have ${ships} ships, and your dock points support ${most}. Build one with dock points, or take a shipyard.`,
  'no-ship/in-force': (ship: string, force: string) => `${ship} is not in ${force}.`,
  'no-need': (id: string, kind: string) => `${id} needs no ${kind}.`,

  'bad-name': (longest: number) => `Give the ship a name of 1 to ${longest} characters.`,
  'no-refit': (id: string, known: string[]) => notOneOf(id, 'a refit', known),
  'has-officer': (ship: string, rank: string) => `${ship} already has its ${rank}. Choose another ship.`,
  officers: (ships: number, most: number) => `A navy of ${ships} ships may have no more than ${most} of that rank.`,

  'no-seat': (others: number[]) => `Name another player who is still in the war: ${oneOf(others.map(sideName))}.`,
  'no-gift': () => 'Give at least 1 credit.',
  'fixed-teams': () => 'The teams of this war are fixed, so no alliance is made or ended.',
});
