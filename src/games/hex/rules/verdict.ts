import type { BattleView, Result } from './state.ts';

const WON_BY: Record<Result['by'], string> = {
  force: 'as the last fleet in action',
  concession: 'by concession',
  objective: 'by holding the objective',
  losses: 'with the lighter losses',
  score: 'on score',
  breaking: 'as the last fleet unbroken',
  ruling: "by the GM's ruling",
};

/** Not escaped. A team is known by the names of its sides. */
export function verdict(view: BattleView, { winner, by }: Result): { headline: string; sentence: string } {
  if (winner === null)
    return { headline: 'Draw', sentence: `The battle is a draw${by === 'ruling' ? ` ${WON_BY[by]}` : ''}` };
  const names = view.sides.filter((side) => side.team === winner).map((side) => side.name);
  const headline = `${names.join(' and ')} ${names.length === 1 ? 'wins' : 'win'}`;
  return { headline, sentence: `${headline} ${WON_BY[by]}` };
}
