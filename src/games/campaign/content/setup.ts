import type { Navy } from '../../hex/content/stock.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import { DEFAULT_COMMANDER } from '../../quick/rules/fleet.ts';
import { CAPTAINS_DOCTRINE, type Entrant, newCampaign, type Setup } from '../rules/setup.ts';
import type { Campaign } from '../rules/state.ts';
import type { StarSystem } from '../rules/system.ts';
import type { CampaignContent } from './stock.ts';

export const USUAL_TURNS = 12;
/** The most that a campaign's first fleet may cost. */
export const STARTING_POINTS = 500;

const BATTLEFIELDS = ['duel', 'standard', 'fleet-action', 'three-way', 'four-way'];

/** The content that a campaign pins, with the usual settings. */
export function setupFor({ terms, refits, numbers, scenarios }: CampaignContent, system: StarSystem): Setup {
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
