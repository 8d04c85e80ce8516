import { contenders, incomeOf, realmOf } from './realms.ts';
import type { War, WarResult } from './state.ts';
import { totalIncome } from './system.ts';

export function holdsMost(war: War, seat: number): boolean {
  return incomeOf(war, seat) * 2 > totalIncome(war.system.places);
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
