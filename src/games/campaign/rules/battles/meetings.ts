import { grouped } from '../../../../lib/grouped.ts';
import { MOST_QUICK_SHIPS } from '../../../quick/rules/limits.ts';
import type { Ledger } from '../ledger.ts';
import { areEnemies, costOf, isContested, realmOf, shipsIn, teamOf } from '../realms.ts';
import { type Meeting, NEUTRAL, type TaskForce, type War } from '../state.ts';

const MOST_SIDES = 4;

function kindOf(war: War, sides: Meeting['sides']): Meeting['kind'] {
  if (sides.length > 2 || sides.some(({ ships }) => ships.length > MOST_QUICK_SHIPS)) return 'hex';
  if (war.battles === 'hex' || war.battles === 'quick') return war.battles;
  const wishes = sides.map(({ seat }) => realmOf(war, seat).doctrine.battles);
  const isSmall = sides.flatMap(({ ships }) => ships).length <= war.terms.smallBattle;
  return !wishes.includes('hex') && (wishes.includes('quick') || isSmall) ? 'quick' : 'hex';
}

/** Whether one team so outweighs the rest that the captains fight it. Any of the weaker can object. */
function isRout(war: War, forces: TaskForce[]): boolean {
  const teams = [...grouped(forces, ({ seat }) => teamOf(war, seat)).values()];
  const [stronger = [], ...others] = teams.sort((a, b) => costOf(b) - costOf(a));
  const weaker = others.flat();
  const objects = weaker.some(({ seat }) => realmOf(war, seat).doctrine.lastStand);
  return !objects && costOf(stronger) >= war.terms.overwhelming * costOf(weaker);
}

function openBattle({ war, events }: Ledger, place: string, forces: TaskForce[]): void {
  const byCaptains = war.battles === 'captains' || isRout(war, forces);
  const sides = [...grouped(forces, ({ seat }) => seat)]
    .sort(([a], [b]) => a - b)
    .map(([seat, own]) => {
      const { doctrine, conceded } = realmOf(war, seat);
      const ships = shipsIn(own).map(({ id }) => id);
      return { seat, team: teamOf(war, seat), ships, byCaptain: byCaptains || doctrine.delegate || conceded };
    });
  const meeting = { id: ++war.battlesNumbered, place, turn: war.turn, kind: kindOf(war, sides), sides };
  for (const force of forces) force.battle = meeting.id;
  war.meetings.push(meeting);
  events.push({ type: 'met', meeting });
}

/** Gives a place to the seat with the most there, unless a friend of theirs holds it. */
export function occupy({ war, events }: Ledger, place: string, forces: TaskForce[]): void {
  const sides = [...grouped(forces, ({ seat }) => seat)];
  const seat = sides.sort(([a, ours], [b, theirs]) => costOf(theirs) - costOf(ours) || a - b)[0]?.[0];
  const from = war.owners[place] ?? null;
  if (seat === undefined || (from !== null && !areEnemies(war, seat, from))) return;
  war.owners[place] = seat;
  events.push({ type: 'took', seat, place, from });
}

function hasEnemies(war: War, forces: TaskForce[]): boolean {
  return new Set(forces.map(({ seat }) => teamOf(war, seat))).size > 1;
}

/** At each place without a battle, enemies open one, and a team that is alone takes the place. */
export function meet(now: Ledger): void {
  const { war } = now;
  for (const { id } of war.system.places) {
    if (isContested(war, id)) continue;
    const present = war.forces.filter(({ at }) => at === id);
    // A board has room for four sides, so neutrals make room for the players.
    const isFull = new Set(present.map(({ seat }) => seat)).size > MOST_SIDES;
    const forces = present.filter(({ seat }) => !isFull || seat !== NEUTRAL);
    if (hasEnemies(war, forces)) openBattle(now, id, forces);
    else occupy(now, id, forces);
  }
}
