import { editionOf } from '../../../../lib/edition.ts';
import { statusOf } from '../../../hex/rules/combat/damage.ts';
import { newBattle, SHIP_LETTERS } from '../../../hex/rules/setup.ts';
import { experienceEarned } from '../../../hex/rules/ships/experience.ts';
import type { Ship } from '../../../hex/rules/ships/ship.ts';
import type { Battle, OrderMode } from '../../../hex/rules/state.ts';
import { type Force, HULLS, quickHull } from '../../../quick/rules/fleet.ts';
import { newQuickBattle } from '../../../quick/rules/rules.ts';
import type { QuickBattle, QuickEvent } from '../../../quick/rules/state.ts';
import { quickExperience, tallyOf } from '../../../quick/rules/tally.ts';
import { ratingOf } from '../rating.ts';
import { realmName, realmOf, shipsIn } from '../realms.ts';
import type { Campaign, Meeting, Outcome } from '../state.ts';
import { placeOf } from '../system.ts';
import { scarred, scarsOf, scarsSchema, type Vessel } from '../vessel.ts';
import { battlefieldOf } from './battlefield.ts';
import { armsByPrice, listedArms, underStaff } from './quick-arms.ts';

// A meeting as a battle of either kind, and that battle's end as an outcome.

function vesselsOf(campaign: Campaign, { ships }: Meeting['sides'][number]): Vessel[] {
  const all = shipsIn(campaign.forces);
  return ships.flatMap((id) => all.find((ship) => ship.id === id) ?? []);
}

/** Each of a meeting's ships, with its seat and id in the battle. */
function roll(campaign: Campaign, { sides }: Meeting): { vessel: Vessel; seat: number; id: string }[] {
  return sides.flatMap((side, seat) =>
    vesselsOf(campaign, side).map((vessel, index) => ({ vessel, seat, id: `${SHIP_LETTERS[seat]}${index + 1}` })),
  );
}

export function hexBattleOf(campaign: Campaign, meeting: Meeting, mode: OrderMode): Battle {
  const { sides } = meeting;
  const fleets = sides.map((side) => {
    const { id, name, hull } = realmOf(campaign, side.seat).navy;
    return { name, navy: { id, name, hull }, ships: vesselsOf(campaign, side) };
  });
  const board = battlefieldOf(campaign, meeting);
  const names = sides.map(({ seat }) => realmName(campaign, seat));
  const seats = board.seats.map((place, seat) => {
    const first = sides.findIndex(({ team }) => team === sides[seat]?.team);
    return first < 0 ? place : { ...place, team: `${names[first]}` };
  });
  const escorts = seats[board.seats.findIndex(({ team }) => team === board.escort?.team)];
  const scenario = {
    ...{ ...board, name: `Battle of ${placeOf(campaign.system, meeting.place).name}`, seats },
    ...(board.escort && escorts && { escort: { ...board.escort, team: escorts.team } }),
  };
  const battle = newBattle({ scenario, numbers: campaign.numbers, mode, fog: true, fleets });
  const vessels = new Map(roll(campaign, meeting).map(({ id, vessel }) => [id, vessel]));
  return {
    ...battle,
    sides: battle.sides.map((side, seat) => ({ ...side, name: names[seat] ?? side.name })),
    ships: battle.ships.map((ship) => {
      const vessel = vessels.get(ship.id);
      return vessel ? scarred(ship, vessel) : ship;
    }),
  };
}

/** A ship that was scuttled by a concession, as it was just before. */
function unscuttled(ship: Ship | undefined): Ship | undefined {
  if (ship?.status !== 'destroyed' || ship.struck === undefined) return ship;
  const afloat = { ...ship, hull: ship.struck };
  return { ...afloat, status: statusOf(afloat) };
}

export function hexOutcome(campaign: Campaign, meeting: Meeting, battle: Battle): Outcome {
  const won = battle.sides.findIndex(({ team }) => team === battle.result?.winner);
  const winner = meeting.sides[won]?.team ?? null;
  const ships = roll(campaign, meeting).map(({ vessel, seat, id }): Outcome['ships'][number] => {
    const ship = unscuttled(battle.ships.find((each) => each.id === id));
    if (!ship || ship.status === 'removed')
      return { id: vessel.id, fate: 'destroyed', scars: scarsSchema.parse(vessel), experience: 0, kills: 0 };
    const hasLost = winner !== null && meeting.sides[seat]?.team !== winner;
    return {
      id: vessel.id,
      fate: hasLost && ship.status === 'active' ? 'beaten' : ship.status,
      scars: scarsOf(ship, !hasLost),
      experience: experienceEarned(battle, ship),
      kills: ship.tally.victims.length,
    };
  });
  return { winner, ships };
}

/** The share of its hull that a ship has left, as structure, rounded up. */
function structureOf({ hull, design }: Vessel): number {
  return Math.ceil((hull * HULLS[quickHull(design)].structure) / design.hull);
}

export function quickBattleOf(campaign: Campaign, { sides }: Meeting): QuickBattle {
  const byPrice = editionOf(campaign.system) === 2;
  const [blue, red] = sides.map((side): Force => {
    const vessels = vesselsOf(campaign, side);
    const ships = vessels.map((vessel) => {
      const { name, design } = vessel;
      const weapons = byPrice
        ? armsByPrice({ ...design, cost: ratingOf(vessel, campaign.refits) })
        : listedArms(design);
      return { name, hull: quickHull(design), weapons, structure: structureOf(vessel) };
    });
    return byPrice
      ? underStaff(
          ships,
          vessels.map(({ officer }) => officer),
        )
      : { commander: realmOf(campaign, side.seat).commander, invented: [], ships };
  });
  if (!blue || !red) throw new Error('A quick battle needs two sides.');
  return newQuickBattle([blue, red], [sides[0]?.byCaptain ?? true, sides[1]?.byCaptain ?? true]);
}

/** Structure lost comes back as that share of hull. A ship that has structure left keeps at least 1. */
export function quickOutcome(campaign: Campaign, meeting: Meeting, battle: QuickBattle, events: QuickEvent[]): Outcome {
  const winner = meeting.sides[battle.result?.winner ?? -1]?.team ?? null;
  // In the second edition the loser has to get away, as on hexes.
  const retreat = editionOf(campaign.system) === 2 ? 'beaten' : 'withdrawn';
  const ships = roll(campaign, meeting).map(({ vessel, seat, id }): Outcome['ships'][number] => {
    const ship = battle.sides[seat]?.ships.find((each) => each.id === id);
    const left = ship?.structure ?? 0;
    const tally = tallyOf(battle, events, id);
    const share = (structureOf(vessel) - left) / HULLS[quickHull(vessel.design)].structure;
    const hull = left === 0 ? 0 : Math.max(1, vessel.hull - Math.round(share * vessel.design.hull));
    const stays = winner === null || meeting.sides[seat]?.team === winner;
    return {
      id: vessel.id,
      fate: left === 0 ? 'destroyed' : stays ? 'active' : retreat,
      scars: { ...scarsSchema.parse(vessel), hull },
      experience: ship ? quickExperience(battle, ship, tally) : 0,
      kills: tally.victims.length,
    };
  });
  return { winner, ships };
}
