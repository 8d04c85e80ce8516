import { findShip, sideOf } from './field.ts';
import { roleOf, yetToArrive } from './given-ships.ts';
import { numbersOf } from './numbers.ts';
import { isInside } from './scenario.ts';
import { scoreOf, teamsOf } from './score.ts';
import { givenShip } from './setup.ts';
import type { Ship } from './ships/ship.ts';
import type { Battle, Field, Result } from './state.ts';

export interface Standing {
  team: string;
  /** Has no active ship, has conceded or, in the second edition, has lost a ship that it escorts. */
  out: boolean;
  /** Its active ships cost `breakPercent` of its starting cost, or less. It still fights. */
  broken: boolean;
  score: number;
  /** What its ships cost at the start. */
  cost: number;
  /** What its active ships cost, with those that have escaped or are yet to arrive. A prize counts for nobody. */
  strength: number;
  lost: number;
  /** `lost` over `cost`. */
  share: number;
  /** The cost of its active ships inside the objective. */
  inObjective: number;
}

/** The state, or a view in which every sheet is open. */
type OpenField = Omit<Field, 'ships'> & { ships: readonly Ship[] };

const SHARE_LOST: Record<Ship['status'], number> = { active: 0, withdrawn: 0.5, disabled: 1, destroyed: 1, removed: 0 };

function holdsObjective({ scenario: { objective } }: Field, ship: Ship): boolean {
  return ship.status === 'active' && objective !== null && isInside(objective, ship.at);
}

function hasEscaped({ status, escaped }: Ship): boolean {
  return status === 'withdrawn' && escaped === true;
}

function hasFailedEscort(field: OpenField, team: string): boolean {
  const { edition, escort } = field.scenario;
  if (!edition || escort?.team !== team) return false;
  return escort.ships.some((id) => {
    const ship = findShip(field, id);
    return ship && ['destroyed', 'withdrawn'].includes(ship.status) && !hasEscaped(ship);
  });
}

/** Each team, in seat order. Neutral ships are no contender. */
export function standings(battle: OpenField): Standing[] {
  const teams = new Map<string, Standing>();
  for (const team of teamsOf(battle)) {
    const sums = { cost: 0, strength: 0, lost: 0, share: 0, inObjective: 0 };
    teams.set(team, { team, out: true, broken: false, score: scoreOf(battle, team), ...sums });
  }
  const coming = yetToArrive(battle).map((given) => givenShip(battle.scenario, given));
  for (const ship of [...battle.ships, ...coming]) {
    const side = sideOf(battle, ship.seat);
    const standing = teams.get(side.team);
    if (!standing || ship.status === 'removed' || roleOf(battle, ship.id)?.prize) continue;
    const status = hasEscaped(ship) ? 'active' : ship.status;
    const { cost } = ship.design;
    standing.cost += cost;
    standing.lost += cost * SHARE_LOST[status];
    // Halves are exact and division rounds correctly, so equal shares compare as equal.
    standing.share = standing.lost / (standing.cost || 1);
    if (holdsObjective(battle, ship) && !coming.includes(ship)) standing.inObjective += cost;
    if (status !== 'active' || side.conceded) continue;
    standing.out = false;
    standing.strength += cost;
  }
  const { breakPercent } = numbersOf(battle);
  for (const standing of teams.values()) {
    standing.broken = breakPercent > 0 && standing.strength * 100 <= standing.cost * breakPercent;
    standing.out ||= hasFailedEscort(battle, standing.team);
  }
  return [...teams.values()];
}

function best(teams: Standing[], score: (team: Standing) => number): Standing[] {
  const top = Math.max(...teams.map(score));
  return teams.filter((team) => score(team) === top);
}

/** The result if no more than one team is left. */
export function lastTeamLeft(battle: Battle, by: Result['by']): Result | null {
  const left = standings(battle).filter(({ out }) => !out);
  return left.length > 1 ? null : { winner: left[0]?.team ?? null, by };
}

/** The result after the last turn or when all are broken, with two or more teams left. */
function resultAtTime(battle: Battle, left: Standing[]): Result {
  let leaders = left;
  const { escort, objectives } = battle.scenario;
  if (escort) {
    const safe = (ship: Ship): boolean => (escort.deliver ? holdsObjective(battle, ship) : ship.status === 'active');
    const done = escort.ships
      .map((id) => findShip(battle, id))
      .every((ship) => ship && (ship.status === 'removed' || hasEscaped(ship) || safe(ship)));
    if (done && leaders.some(({ team }) => team === escort.team)) return { winner: escort.team, by: 'objective' };
    leaders = leaders.filter(({ team }) => team !== escort.team);
  } else leaders = best(leaders, ({ inObjective, score }) => (objectives ? score : inObjective));

  const by = leaders.length > 1 ? 'losses' : objectives && !escort ? 'score' : 'objective';
  const [winner, rival] = best(leaders, ({ share }) => -share);
  return { winner: winner && !rival ? winner.team : null, by };
}

/** The result, if the step that has just resolved ends the battle. */
export function resultOf(battle: Battle): Result | null {
  const outright = lastTeamLeft(battle, 'force');
  if (outright || battle.step !== 'end') return outright;
  const { winAt, turns } = battle.scenario;
  const left = standings(battle).filter(({ out }) => !out);
  const [leader, rival] = best(left, ({ score }) => score);
  if (leader && !rival && winAt !== undefined && leader.score >= winAt) return { winner: leader.team, by: 'score' };
  const [unbroken, another] = left.filter(({ broken }) => !broken);
  if (unbroken && !another) return { winner: unbroken.team, by: 'breaking' };
  return !unbroken || battle.turn >= turns ? resultAtTime(battle, left) : null;
}
