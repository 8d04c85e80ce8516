import { isPlayer, teamOf } from './field.ts';
import { type Area, isInside } from './scenario.ts';
import type { Contact, Ship } from './ships/ship.ts';
import type { Field } from './state.ts';
import type { Resolution } from './steps/resolution.ts';

export function scoreOf({ score }: Pick<Field, 'score'>, team: string): number {
  return score && Object.hasOwn(score, team) ? (score[team] as number) : 0;
}

export function addScore(battle: Pick<Field, 'score'>, team: string, points: number): void {
  battle.score = { ...battle.score, [team]: scoreOf(battle, team) + points };
}

/** The teams that can score and win, in seat order. */
export function teamsOf(field: Pick<Field, 'sides' | 'scenario'>): string[] {
  return [...new Set(field.sides.flatMap(({ team }, seat) => (isPlayer(field, seat) ? team : [])))];
}

/** The ships that count towards an objective. Neutrals neither score nor contest. */
export function contenders<Seen extends Contact>(field: Field & { ships: readonly Seen[] }, area: Area): Seen[] {
  const ships: readonly Seen[] = field.ships;
  return ships.filter(({ status, seat, at }) => status === 'active' && isInside(area, at) && isPlayer(field, seat));
}

/** The team with the greatest cost of active ships inside. With a tie there is none. */
export function holderOf(field: Field & { ships: readonly Ship[] }, area: Area): string | null {
  const costs = new Map<string, number>();
  for (const { seat, design } of contenders<Ship>(field, area))
    costs.set(teamOf(field, seat), (costs.get(teamOf(field, seat)) ?? 0) + design.cost);
  const [first, second] = [...costs].sort(([, a], [, b]) => b - a);
  return first && first[1] !== second?.[1] ? first[0] : null;
}

export function scoreObjectives({ battle, events }: Resolution): void {
  for (const [objective, area] of (battle.scenario.objectives ?? []).entries()) {
    const team = holderOf(battle, area);
    events.push({ type: 'scored', objective, team, points: area.points });
    if (team !== null) addScore(battle, team, area.points);
  }
}

/** The sides of a team, as in "Blue and Gold". */
export function sidesNamed({ sides }: Pick<Field, 'sides'>, team: string): string {
  return sides.flatMap((side) => (side.team === team ? side.name : [])).join(' and ');
}
