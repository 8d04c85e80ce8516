import { distance } from './board/hex.ts';
import { findShip, isNeutral, sideOf } from './field.ts';
import type { Ship } from './ships/ship.ts';
import type { Battle, Field, Result } from './state.ts';

export interface Standing {
  team: string;
  /** Has no active ship, or has conceded. */
  out: boolean;
  /** What its ships cost at the start. */
  cost: number;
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
  return ship.status === 'active' && objective !== null && distance(ship.at, objective.at) <= objective.radius;
}

/** Each team, in seat order. Neutral ships are no contender. */
export function standings(battle: OpenField): Standing[] {
  const teams = new Map<string, Standing>();
  for (const [seat, { team }] of battle.sides.entries()) {
    if (isNeutral(battle, seat)) continue;
    teams.set(team, { team, out: true, cost: 0, lost: 0, share: 0, inObjective: 0 });
  }
  for (const ship of battle.ships) {
    const side = sideOf(battle, ship.seat);
    const standing = teams.get(side.team);
    if (!standing || ship.status === 'removed') continue;
    const { cost } = ship.design;
    standing.cost += cost;
    standing.lost += cost * SHARE_LOST[ship.status];
    // Halves are exact and division rounds correctly, so equal shares compare as equal.
    standing.share = standing.lost / (standing.cost || 1);
    if (holdsObjective(battle, ship)) standing.inObjective += cost;
    if (ship.status === 'active' && !side.conceded) standing.out = false;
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

/** The result after the last turn, with two or more teams left. */
function resultAtTime(battle: Battle): Result {
  let leaders = standings(battle).filter(({ out }) => !out);
  const { escort } = battle.scenario;
  if (escort) {
    const safe = (ship: Ship): boolean => (escort.deliver ? holdsObjective(battle, ship) : ship.status === 'active');
    const done = escort.ships
      .map((id) => findShip(battle, id))
      .every((ship) => ship && (ship.status === 'removed' || safe(ship)));
    if (done && leaders.some(({ team }) => team === escort.team)) return { winner: escort.team, by: 'objective' };
    leaders = leaders.filter(({ team }) => team !== escort.team);
  } else leaders = best(leaders, ({ inObjective }) => inObjective);

  const by = leaders.length > 1 ? 'losses' : 'objective';
  const [winner, rival] = best(leaders, ({ share }) => -share);
  return { winner: winner && !rival ? winner.team : null, by };
}

/** The result, if the step that has just resolved ends the battle. */
export function resultOf(battle: Battle): Result | null {
  const timeIsUp = battle.step === 'end' && battle.turn >= battle.scenario.turns;
  return lastTeamLeft(battle, 'force') ?? (timeIsUp ? resultAtTime(battle) : null);
}
