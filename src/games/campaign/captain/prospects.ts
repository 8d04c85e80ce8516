import seedrandom from 'seedrandom';
import { areEnemies, incomeOf, shipyardsOf } from '../rules/realms.ts';
import type { CampaignView } from '../rules/state.ts';
import { lanesFrom, type Place, totalIncome } from '../rules/system.ts';
import type { Vessel } from '../rules/vessel.ts';
import { chanceToWin, fullStrength, oppositionAt, strengthOf, sum } from './intelligence.ts';

// What it is worth, in credits, to have ships at a place when this turn's moves are made.

/** A place is valued at this many turns of its income. */
const HORIZON = 3;
const WORTH_A_DOCK = 35;
/** The shares of its strength that a fleet stands to lose if beaten, and to gain from the enemy's if it wins. */
const DEFEAT = 0.7;
const SPOILS = 0.7;
/** How much a fleet gains, for its strength, by standing beside the best target. */
const AMBITION = 0.12;
/** What a damaged ship loses for each lane from a shipyard, as a share of the strength that it lacks. */
const HOMESICKNESS = 0.1;
/** Each turn it fancies each place up to this many percent more or less, so that it has no one opening. */
const WHIM = 50;

export interface Prospect {
  /** Of holding the place, and of the battle for it, with this much strength there. */
  contest(strength: number): number;
  /** Of what one ship can do from there in later turns. */
  station(ship: Vessel): number;
}

export function prospectsOf(campaign: CampaignView, seat: number, homesickness = HOMESICKNESS): Map<string, Prospect> {
  const { system, owners } = campaign;
  const isLastTurn = campaign.turn >= campaign.turns;
  const isFriendly = (id: string): boolean => owners[id] !== undefined && !areEnemies(campaign, seat, owners[id]);
  const mood = JSON.stringify([seat, campaign.turn, campaign.realms.map(({ navy, treasury }) => [navy.id, treasury])]);
  const fancy = (id: string): number => 1 + (Math.floor(seedrandom(mood + id)() * (2 * WHIM + 1)) - WHIM) / 100;
  const worthOf = ({ id, income, shipyard }: Place): number => {
    const owner = owners[id];
    // The nearer that its holder is to winning, the more it matters to take it.
    const share =
      owner === undefined || isFriendly(id) ? 0 : incomeOf(campaign, owner) / (totalIncome(system.places) || 1);
    // The last turn's income decides the campaign, and a place that nobody holds is likely to be kept for longer.
    const turns = HORIZON * (isLastTurn ? 3 : owner === undefined ? 1.5 : 1);
    return (income * turns + shipyard * WORTH_A_DOCK) * (1 + 6 * share ** 2) * fancy(id);
  };
  const targets = system.places
    .filter(({ id }) => !isFriendly(id))
    .map((place) => ({ worth: worthOf(place), lanes: lanesFrom(system, [place.id]) }));
  const richest = Math.max(1, ...targets.map(({ worth }) => worth));
  const toShipyard = lanesFrom(system, shipyardsOf(campaign, seat));

  const prospectOf = (place: Place): Prospect => {
    const { id } = place;
    const opposition = oppositionAt(campaign, seat, id);
    const worth = worthOf(place);
    const unguarded = isFriendly(id) ? worth : 0;
    const pulls = targets.map((target) => target.worth * 0.5 ** Math.abs((target.lanes.get(id) ?? 0) - 1));
    const ambition = (AMBITION * Math.max(0, ...pulls)) / richest;
    return {
      contest: (ours) =>
        sum(opposition, ({ chance, strength }) => {
          if (ours === 0) return strength === 0 ? chance * unguarded : 0;
          const wins = chanceToWin(ours, strength);
          return chance * (wins * (worth + SPOILS * strength) - (1 - wins) * DEFEAT * ours);
        }),
      station(ship) {
        const strength = strengthOf(campaign, ship);
        const longing = homesickness * (fullStrength(campaign, ship) - strength) * (toShipyard.get(id) ?? 0);
        return isLastTurn ? 0 : ambition * strength - longing;
      },
    };
  };
  return new Map(system.places.map((place) => [place.id, prospectOf(place)]));
}
