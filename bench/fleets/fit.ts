import { type Stats, type Weights, worthOf } from '../../src/games/hex/rules/ships/worth.ts';
import type { Outcome } from './bout.ts';

export interface Sample extends Outcome {
  ours: Stats[];
  theirs: Stats[];
}

/** How firmly each weight is held to where it began: to change one by a factor of e must explain this much error. */
const RIDGE = 1.5;
const ROUNDS = 8;
const NUDGE = 1e-4;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const dot = (a: number[], b: number[]): number => a.reduce((total, value, at) => total + value * (b[at] ?? 0), 0);

/** From -1 to 1. The margin steadies the result, which by itself would take many more battles. */
export const resultOf = ({ won, margin }: Outcome): number => 0.85 * (2 * won - 1) + 0.15 * margin;

/** Solves `rows` × x = `right`, by Gauss-Seidel. */
function solve(rows: number[][], right: number[]): number[] {
  const x = right.map(() => 0);
  for (let pass = 0; pass < 2000; pass++)
    for (const [at, row] of rows.entries()) x[at] = (x[at] ?? 0) + ((right[at] ?? 0) - dot(row, x)) / (row[at] ?? 1);
  return x;
}

/** What is left unexplained when each result is taken as tanh(slope × log(our worth ÷ theirs)). */
export function errorsOf(samples: Sample[], weights: Weights, slope: number): number[] {
  const designs = new Set(samples.flatMap(({ ours, theirs }) => [...ours, ...theirs]));
  const worths = new Map([...designs].map((design) => [design, worthOf(design, weights)]));
  const worth = (fleet: Stats[]): number => sum(fleet.map((design) => worths.get(design) ?? 0));
  return samples.map((each) => resultOf(each) - Math.tanh(slope * Math.log(worth(each.ours) / worth(each.theirs))));
}

/**
 * The weights under which worth best foretells the results, by least squares (Gauss-Newton) on their logarithms. Only
 * ratios are fitted, so the scale is then set for the `yardstick` to be worth what it was.
 */
export function fit(samples: Sample[], start: Weights, yardstick: Stats[]): { weights: Weights; slope: number } {
  const names = (Object.keys(start) as (keyof Weights)[]).filter((name) => name !== 'scale');
  const worth = (weights: Weights): number => sum(yardstick.map((design) => worthOf(design, weights)));
  const modelAt = ([slope = 0, ...logs]: number[]): { weights: Weights; slope: number } => {
    const weights = { ...start };
    for (const [at, name] of names.entries()) weights[name] *= Math.exp(logs[at] ?? 0);
    const fittings = worth({ ...weights, scale: 0 });
    weights.scale *= (worth(start) - fittings) / (worth(weights) - fittings);
    return { weights, slope: 2.5 * Math.exp(slope) };
  };
  const errorsAt = (logs: number[]): number[] => {
    const { weights, slope } = modelAt(logs);
    return errorsOf(samples, weights, slope);
  };
  let logs = [0, ...names.map(() => 0)];
  for (let round = 0; round < ROUNDS; round++) {
    const errors = errorsAt(logs);
    const slopes = logs.map((log, at) =>
      errorsAt(logs.with(at, log + NUDGE)).map((error, row) => ((errors[row] ?? 0) - error) / NUDGE),
    );
    const step = solve(
      slopes.map((a, row) => slopes.map((b, column) => dot(a, b) + (row === column ? RIDGE : 0))),
      slopes.map((a, at) => dot(a, errors) - RIDGE * (logs[at] ?? 0)),
    );
    // Half steps, since a full one can overshoot far from the fit.
    logs = logs.map((log, at) => log + (step[at] ?? 0) / 2);
  }
  return modelAt(logs);
}
