import { type Phrase, phrasebook, say } from '../../../../lib/phrase.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { counted } from '../../../../lib/wording.ts';
import type { Numbers } from '../numbers.ts';
import type { Fleet } from './fleet.ts';

const SHIPS_A_COMMANDER = 3;

const phrase = phrasebook('hex-fleet', {
  berths: (riders: number, berths: number) =>
    `${counted(riders, 'ship')} without a jump drive, and ${counted(berths, 'dock point')} on ships with one`,
});

export function commandersFor(ships: number): number {
  return Math.ceil(ships / SHIPS_A_COMMANDER);
}

export function fleetCost({ ships }: Pick<Fleet, 'ships'>): number {
  return ships.reduce((total, { design }) => total + design.cost, 0);
}

export function dockPoints({ ships }: Pick<Fleet, 'ships'>): number {
  return ships.reduce((total, { design }) => total + design.docks, 0);
}

/** Why these ships cannot travel together, or null if those with jump drives can carry the rest. */
export function berthShortage({ ships }: Pick<Fleet, 'ships'>): Phrase | null {
  const jumpers = ships.filter(({ design }) => design.jump);
  const riders = ships.length - jumpers.length;
  const berths = dockPoints({ ships: jumpers });
  return riders > berths ? phrase('berths', riders, berths) : null;
}

/** The limits that hold in any scenario. Its cost is judged against the scenario's points. */
export function checkFleet({ ships }: Pick<Fleet, 'ships'>, { freeShips }: Numbers): Refusal | null {
  if (ships.length === 0) return new Refusal('empty-fleet', 'This fleet has no ships. Add at least one.');
  const docks = dockPoints({ ships });
  if (ships.length > docks + freeShips) {
    const support = `${counted(docks, 'dock point')}, which support ${docks + freeShips}`;
    return new Refusal(
      'too-many-ships',
      `This fleet has ${ships.length} ships and ${support}. Drop a ship, or add one with dock points.`,
    );
  }
  const cause = berthShortage({ ships });
  if (cause) {
    return new Refusal(
      'too-few-berths',
      `This fleet has ${say(cause)}. Drop such a ship, or add a jump ship with dock points.`,
    );
  }
  const commanders = ships.filter(({ officer }) => officer === 'commander').length;
  const allowed = commandersFor(ships.length);
  if (commanders > allowed) {
    return new Refusal(
      'commanders',
      `This fleet has ${commanders} commanders, and may have ${allowed}: one for every ${SHIPS_A_COMMANDER} ships.`,
    );
  }
  const admirals = ships.filter(({ officer }) => officer === 'admiral').length;
  return admirals > 1
    ? new Refusal('admirals', `This fleet has ${admirals} admirals. Keep one, and make the others commanders.`)
    : null;
}
