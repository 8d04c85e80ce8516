import { setupFor } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { shipsIn } from '../../../src/games/campaign/rules/realms.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { newCampaign, PLAYERS_DOCTRINE } from '../../../src/games/campaign/rules/setup.ts';
import { campaignUmpire } from '../../../src/games/campaign/rules/umpire.ts';
import { scarsSchema } from '../../../src/games/campaign/rules/vessel.ts';
import { DEFAULT_COMMANDER } from '../../../src/games/quick/rules/fleet.ts';
import { fixedDice } from '../../../src/lib/dice/scripted.ts';
import { worded } from '../../../src/lib/phrase.ts';
import { Refusal } from '../../../src/lib/refusal.ts';
import { accepted, crew, design, gun, NAVY } from '../hex/rules/skirmish.ts';

const DESIGNS = {
  frigate: { jump: true, crew: crew(10, 2, 3), weapons: [gun({ ammo: 10 })] },
  rider: { jump: false, cost: 10 },
  tender: { size: 'cruiser', jump: true, docks: 1, cost: 80, hull: 40 },
};
const designs = Object.entries(DESIGNS).map(([id, written]) => ({ ...design(written), id, name: id }));
const navy = { ...NAVY, designs, shipNames: [] };

const place = (id, income, shipyard = 0) => ({ id, name: id, kind: 'world', income, shipyard, x: 0, y: 0 });
/** A ring: west, moon, hub, belt, east, gate, north, rock. */
const places = [
  ...[place('west', 10, 2), place('moon', 5), place('hub', 50), place('belt', 5)],
  ...[place('east', 10, 2), place('gate', 5), place('north', 10, 2), place('rock', 5)],
];
const lanes = places.map(({ id }, nth) => [id, places[(nth + 1) % places.length].id]);
const homes = ['west', 'east', 'north', 'moon', 'belt', 'gate', 'rock', 'hub'];
const SYSTEM = { id: 'ring', name: 'Ring', about: '', places, lanes, homes };

export const TERMS = {
  ...{ treasury: 100, hullPercent: 40, itemPrice: 3, armorPrice: 0.5, crewPrice: 0.5, craftPrice: 1.5, ammoPrice: 0.2 },
  ...{ officerPrices: { commander: 15, admiral: 40 }, overwhelming: 4, smallBattle: 7, escapeOn: 5, turnsToWin: 2 },
};
const SETUP = { ...setupFor(campaignStock(), SYSTEM), terms: TERMS };

/** A small war. Each fleet is its designs, then perhaps where it starts: "tender rider @hub". */
export function smallCampaign(fleets = ['frigate', 'frigate'], settings = {}) {
  const entrants = fleets.map((fleet) => ({
    ...{ navy, commander: DEFAULT_COMMANDER, doctrine: PLAYERS_DOCTRINE },
    ships: designs
      .flatMap((each) => fleet.split(' ').flatMap((id) => (id === each.id ? each : [])))
      .map((each) => ({ name: null, design: each, refits: [], officer: null })),
  }));
  const game = {
    campaign: newCampaign({ ...SETUP, ...settings }, entrants),
    events: [],
    dice: fixedDice(1),
    /** Gives the refusal's message, or null. */
    apply(input) {
      const applied = campaignRules.apply(game.campaign, input, game.dice);
      if (applied instanceof Refusal) return applied.message;
      Object.assign(game, { campaign: applied.state, events: applied.events });
      return null;
    },
    must(input) {
      const applied = accepted(campaignRules.apply(game.campaign, input, game.dice));
      return Object.assign(game, { campaign: applied.state, events: applied.events });
    },
    commit: (seat, ...orders) => game.apply({ type: 'commit', seat, orders }),
    /** Takes each seat's orders. */
    turn(...orders) {
      for (const seat of campaignRules.awaited(game.campaign))
        game.must({ type: 'commit', seat, orders: orders[seat] ?? [] });
      return game;
    },
    rule(ruling, secret = false) {
      const verdict = campaignUmpire.rule(game.view('all'), ruling, { edition: 1, navies: [navy] }, secret);
      return verdict instanceof Refusal ? verdict.message : game.apply(verdict.input);
    },
    /** Ends the oldest battle. Each report is a fate, and what the ship is left with. */
    decide(winner, reports = {}) {
      const ships = Object.entries(reports).map(([id, { fate = 'active', experience = 0, kills = 0, ...scars }]) => ({
        ...{ id, fate, experience, kills },
        scars: { ...scarsSchema.parse(game.ship(id)), ...scars },
      }));
      return game.must({ type: 'result', battle: game.campaign.meetings[0].id, outcome: { winner, ships } });
    },
    view: (viewer) => campaignRules.view(game.campaign, viewer),
    ship: (id) => shipsIn(game.campaign.forces).find((ship) => ship.id === id),
    /** The task force that a ship is in. */
    forceOf: (id) => game.campaign.forces.find(({ ships }) => ships.some((ship) => ship.id === id)),
    credits: (seat) => game.campaign.realms[seat].treasury,
    of: (type) => worded(game.events.filter((event) => event.type === type)),
  };
  for (const [seat, fleet] of fleets.entries())
    game.campaign.forces[seat].at = fleet.split('@')[1] ?? SYSTEM.homes[seat];
  return game;
}
