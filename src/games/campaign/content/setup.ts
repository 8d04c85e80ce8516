import type { Dice } from '../../../lib/dice/dice.ts';
import { seededDice } from '../../../lib/dice/seeded.ts';
import { permutations } from '../../../lib/permutations.ts';
import type { Navy } from '../../hex/content/stock.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import { DEFAULT_COMMANDER } from '../../quick/rules/fleet.ts';
import { charted } from '../rules/random-system.ts';
import { CAPTAINS_DOCTRINE, type Entrant, newCampaign, type Setup } from '../rules/setup.ts';
import type { Campaign } from '../rules/state.ts';
import type { StarSystem } from '../rules/system.ts';
import type { CampaignContent } from './stock.ts';

export const USUAL_TURNS = 12;
/** The most that a campaign's first fleet may cost. */
export const STARTING_POINTS = 500;

const BATTLEFIELDS = ['duel', 'standard', 'fleet-action', 'three-way', 'four-way'];

/** The content that a campaign pins, with the usual settings. */
export function setupFor(content: CampaignContent, system: StarSystem): Setup {
  const { terms, numbers, scenarios } = content;
  const refits = content.refits.map((refit) => ({ ...refit, limit: terms.refitLimits?.[refit.id] ?? refit.limit }));
  const battlefields = scenarios.filter(({ id }) => BATTLEFIELDS.includes(id));
  return { system, terms, refits, numbers, battlefields, turns: USUAL_TURNS, battles: 'players', review: false };
}

/** A fleet, with all that its navy can build. */
export function expedition({ navies }: CampaignContent, { navy, ships }: Fleet): Pick<Entrant, 'navy' | 'ships'> {
  const { designs = [], shipNames = [] } = navies.find(({ id }) => id === navy.id) ?? {};
  return { navy: { ...navy, designs, shipNames }, ships };
}

/** A campaign between captains, each with its navy's costliest ready fleet that may start one. */
export function captainsCampaign(content: CampaignContent, system: StarSystem, navies: readonly Navy[]): Campaign {
  const entrants = navies.map(({ name, fleets }): Entrant => {
    const [fleet] = fleets
      .filter((each) => fleetCost(each) <= STARTING_POINTS)
      .sort((a, b) => fleetCost(b) - fleetCost(a));
    if (!fleet) throw new Error(`${name} has no ready fleet of up to ${STARTING_POINTS} points.`);
    return { ...expedition(content, fleet), commander: DEFAULT_COMMANDER, doctrine: CAPTAINS_DOCTRINE };
  });
  return newCampaign(setupFor(content, system), entrants);
}

/** Every order of the navies. Each run of four gives every navy every home. */
function seatings(navies: Navy[]): Navy[][] {
  return permutations(navies)
    .filter(([first]) => first === navies[0])
    .flatMap((order) => order.map((_, shift) => [...order.slice(shift), ...order.slice(0, shift)]));
}

/** One of a series of wars between captains, in which the navies take the homes in turn. */
export function nthWar(
  content: CampaignContent,
  system: StarSystem,
  players: number,
  seed: string,
  nth: number,
): { start: Campaign; dice: Dice } {
  const tables = seatings(content.navies);
  const table = tables[nth % tables.length] as Navy[];
  const navies = Array.from({ length: players }, (_, seat) => table[seat % table.length] as Navy);
  const own = JSON.stringify([seed, nth]);
  return { start: captainsCampaign(content, charted(system, players, own), navies), dice: seededDice(own) };
}
