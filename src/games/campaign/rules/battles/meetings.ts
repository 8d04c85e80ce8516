import { grouped } from '../../../../lib/grouped.ts';
import { MOST_QUICK_SHIPS } from '../../../quick/rules/limits.ts';
import type { Ledger } from '../ledger.ts';
import { areEnemies, costOf, isContested, neutralOf, realmOf, shipsIn, teamOf } from '../realms.ts';
import type { Campaign, Meeting, TaskForce } from '../state.ts';

const MOST_SIDES = 4;

function kindOf(campaign: Campaign, sides: Meeting['sides']): Meeting['kind'] {
  if (sides.length > 2 || sides.some(({ ships }) => ships.length > MOST_QUICK_SHIPS)) return 'hex';
  if (campaign.battles === 'hex' || campaign.battles === 'quick') return campaign.battles;
  const wishes = sides.map(({ seat }) => realmOf(campaign, seat).doctrine.battles);
  const isSmall = sides.flatMap(({ ships }) => ships).length <= campaign.terms.smallBattle;
  return !wishes.includes('hex') && (wishes.includes('quick') || isSmall) ? 'quick' : 'hex';
}

/** Whether one team so outweighs the rest that the captains fight it. Any of the weaker can object. */
function isRout(campaign: Campaign, forces: TaskForce[]): boolean {
  const teams = [...grouped(forces, ({ seat }) => teamOf(campaign, seat)).values()];
  const [stronger = [], ...others] = teams.sort((a, b) => costOf(b) - costOf(a));
  const weaker = others.flat();
  const objects = weaker.some(({ seat }) => realmOf(campaign, seat).doctrine.lastStand);
  return !objects && costOf(stronger) >= campaign.terms.overwhelming * costOf(weaker);
}

function openBattle({ campaign, events }: Ledger, place: string, forces: TaskForce[]): void {
  const byCaptains = campaign.battles === 'captains' || isRout(campaign, forces);
  const sides = [...grouped(forces, ({ seat }) => seat)]
    .sort(([a], [b]) => a - b)
    .map(([seat, own]) => {
      const { doctrine, conceded } = realmOf(campaign, seat);
      const ships = shipsIn(own).map(({ id }) => id);
      return { seat, team: teamOf(campaign, seat), ships, byCaptain: byCaptains || doctrine.delegate || conceded };
    });
  const meeting = { id: ++campaign.battlesNumbered, place, turn: campaign.turn, kind: kindOf(campaign, sides), sides };
  for (const force of forces) force.battle = meeting.id;
  campaign.meetings.push(meeting);
  events.push({ type: 'met', meeting });
}

/** The seats that these task forces are of, from the one with the most to the one with the least. */
function seatsByCost(forces: TaskForce[]): number[] {
  const sides = [...grouped(forces, ({ seat }) => seat)];
  return sides.sort(([a, ours], [b, theirs]) => costOf(theirs) - costOf(ours) || a - b).map(([seat]) => seat);
}

/** Gives a place to the seat with the most there, unless a friend of theirs holds it. */
export function occupy({ campaign, events }: Ledger, place: string, forces: TaskForce[]): void {
  const [seat] = seatsByCost(forces);
  const from = campaign.owners[place] ?? null;
  if (seat === undefined || (from !== null && !areEnemies(campaign, seat, from))) return;
  campaign.owners[place] = seat;
  events.push({ type: 'took', seat, place, from });
}

function hasEnemies(campaign: Campaign, forces: TaskForce[]): boolean {
  return new Set(forces.map(({ seat }) => teamOf(campaign, seat))).size > 1;
}

/** A board has room for four sides: the costliest, but never four friends. Neutrals make room for any player. */
function seated(campaign: Campaign, present: TaskForce[]): TaskForce[] {
  const all = seatsByCost(present);
  const sides = all.length > MOST_SIDES ? all.filter((seat) => seat !== neutralOf(campaign)) : all;
  const [first = 0] = sides;
  const enemy = sides.findIndex((seat) => areEnemies(campaign, first, seat));
  const seats =
    enemy < 0 ? sides : sides.filter((_, nth) => nth < MOST_SIDES - 1 || nth === Math.max(enemy, MOST_SIDES - 1));
  return present.filter(({ seat }) => seats.includes(seat));
}

/** At each place without a battle, enemies open one, and a team that is alone takes the place. */
export function meet(now: Ledger): void {
  const { campaign } = now;
  for (const { id } of campaign.system.places) {
    if (isContested(campaign, id)) continue;
    const present = campaign.forces.filter(({ at }) => at === id);
    const forces = seated(campaign, present);
    if (hasEnemies(campaign, forces)) openBattle(now, id, forces);
    else occupy(now, id, forces);
    const waiting = present.filter((force) => !forces.includes(force) && force.seat !== neutralOf(campaign));
    for (const seat of new Set(waiting.map((force) => force.seat)))
      now.events.push({ type: 'waited', seat, place: id });
  }
}
