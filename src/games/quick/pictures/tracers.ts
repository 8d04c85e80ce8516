import { isSaved } from '../rules/rolls.ts';
import { type FoughtRound, type QuickBattle, volleysOf } from '../rules/state.ts';
import { hitsBy } from '../rules/tally.ts';

export interface Tracer {
  from: string;
  to: string;
  /** How many of its hits did harm. */
  lost: number;
}

/** Each hit runs from the ship whose die scored it to a ship that took one. Hits along one line share a tracer. */
export function tracersOf(battle: QuickBattle, round: FoughtRound): Tracer[] {
  const tracers = new Map<string, Tracer>();
  for (const volley of volleysOf(round))
    for (const salvo of volley.salvos) {
      const firers = volley.ships.flatMap((id) => Array<string>(hitsBy(battle, volley, salvo, id)).fill(id));
      const hits = salvo.saves.flatMap(({ ship, dice, under, lost }) =>
        dice.map((die) => ({ to: ship, lost: Number(lost > 0 && !isSaved(die, under)) })),
      );
      for (const [nth, { to, lost }] of hits.entries()) {
        const from = firers[nth];
        const line = `${from} ${to}`;
        if (from) tracers.set(line, { from, to, lost: lost + (tracers.get(line)?.lost ?? 0) });
      }
    }
  return [...tracers.values()];
}
