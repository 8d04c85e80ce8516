import { afterHits, type Outcomes, type Pool, pastScreen, type Salvo, untouched } from './salvo.ts';

/** The chance of each count, from 0. */
type Spread = number[];

/** Following one outcome through one hit is a step, and takes about as long as this many sums in a spread. */
const SUMS_A_STEP = 50;

/** Counts past `most` are as `most`. */
function withDice(start: Spread, { dice, number }: Pool, most: number): Spread {
  let spread = start;
  for (let die = 0; die < dice; die++) {
    const next: Spread = Array(Math.min(spread.length, most) + 1).fill(0);
    for (const [count, chance] of spread.entries()) {
      const more = Math.min(count + 1, most);
      next[count] = (next[count] ?? 0) + chance * (1 - number / 10);
      next[more] = (next[more] ?? 0) + (chance * number) / 10;
    }
    spread = next;
  }
  return spread;
}

/** The hits that take effect when `left` get through. */
function hitsFrom({ number, resistance }: Salvo['strikes'][number], left: number): Spread {
  const landed = withDice([1], { dice: left, number }, left);
  if (!resistance) return landed;
  const killed = withDice([1], resistance, left);
  const hits: Spread = landed.map(() => 0);
  for (const [count, chance] of landed.entries()) {
    for (const [kills, also] of killed.entries()) {
      const rest = Math.max(0, count - kills);
      hits[rest] = (hits[rest] ?? 0) + chance * also;
    }
  }
  return hits;
}

/** Every way that a salvo can go, or null if that takes more than `steps`. Each part is counted before it is done. */
export function everyOutcome(salvo: Salvo, steps: number): Outcomes | null {
  const { screen, exposed } = salvo;
  let spare = steps - screen.reduce((sum, { dice }) => sum + dice * (exposed + 1), 0) / SUMS_A_STEP;
  if (spare < 0) return null;
  const shotDown = screen.reduce((sum, pool) => withDice(sum, pool, exposed), [1]);
  let outcomes: Outcomes = shotDown.map((chance, kills) => [untouched(salvo, kills), chance]);
  for (const each of salvo.strikes) {
    const { strike, resistance } = each;
    const sums = (strike.sent + 1) * (resistance ? 2 * strike.sent + resistance.dice : strike.sent);
    const lefts = new Set(outcomes.map(([before]) => pastScreen(before, strike).left));
    spare -= outcomes.length * (strike.sent + 1) + (lefts.size * sums) / SUMS_A_STEP;
    if (spare < 0) return null;
    const spreads = new Map([...lefts].map((left) => [left, hitsFrom(each, left)]));
    const next = new Map<string, Outcomes[number]>();
    for (const [before, chance] of outcomes) {
      let { outcome, left } = pastScreen(before, strike);
      for (const also of spreads.get(left) ?? []) {
        const key = Object.values(outcome).join();
        next.set(key, [outcome, (next.get(key)?.[1] ?? 0) + chance * also]);
        outcome = afterHits(salvo, outcome, strike, 1);
      }
    }
    outcomes = [...next.values()];
  }
  return outcomes;
}
