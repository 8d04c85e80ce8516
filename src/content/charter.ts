import type { Fleet } from '../rules/battle/fleet.ts';
import type { Charter, Entrant } from '../rules/campaign/setup.ts';
import type { StarSystem } from '../rules/campaign/system.ts';
import type { Content } from './stock.ts';

export const USUAL_TURNS = 12;
/** The most that a war's first fleet may cost. */
export const STARTING_POINTS = 500;

const BATTLEFIELDS = ['duel', 'standard', 'fleet-action', 'three-way', 'four-way'];

/** The content that a war pins, with the usual settings. */
export function charterFor({ terms, refits, numbers, scenarios }: Content, system: StarSystem): Charter {
  const battlefields = scenarios.filter(({ id }) => BATTLEFIELDS.includes(id));
  return { system, terms, refits, numbers, battlefields, turns: USUAL_TURNS, battles: 'players', review: false };
}

/** A fleet, with all that its navy can build. */
export function expedition({ navies }: Content, { navy, ships }: Fleet): Pick<Entrant, 'navy' | 'ships'> {
  const { designs = [], shipNames = [] } = navies.find(({ id }) => id === navy.id) ?? {};
  return { navy: { ...navy, designs, shipNames }, ships };
}
