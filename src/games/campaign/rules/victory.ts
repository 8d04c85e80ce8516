import { contenders, incomeOf, realmOf } from './realms.ts';
import type { War, WarResult } from './state.ts';
import { totalIncome } from './system.ts';

/** The least that is over half of the system's income. */
export function incomeToWin({ system }: War): number {
  return Math.floor(totalIncome(system.places) / 2) + 1;
}

export function holdsMost(war: War, seat: number): boolean {
  return incomeOf(war, seat) >= incomeToWin(war);
}

export function resultOf(war: War): WarResult | null {
  const left = contenders(war);
  if (left.length <= 1) return { winner: left[0] ?? null, by: 'conquest' };
  const dominant = left.find((seat) => realmOf(war, seat).streak >= war.terms.turnsToWin);
  if (dominant !== undefined) return { winner: dominant, by: 'dominion' };
  if (war.turn <= war.turns || war.meetings.length > 0) return null;
  const most = Math.max(...left.map((seat) => incomeOf(war, seat)));
  const [winner = null, rival] = left.filter((seat) => incomeOf(war, seat) === most);
  return { winner: rival === undefined ? winner : null, by: 'income' };
}
