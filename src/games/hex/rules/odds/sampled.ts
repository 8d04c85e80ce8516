import { afterHits, type Outcome, type Outcomes, type Pool, pastScreen, type Salvo, untouched } from './salvo.ts';

/** More dice than this are drawn from the normal curve, and more hits are applied in this many batches. */
const MOST_ONE_BY_ONE = 24;
/** Trying this many dice takes about as long as one step of the exact odds. */
const DICE_A_STEP = 10;
const TRIALS = { least: 4, most: 4000 };

/** Park and Miller's generator, from a fixed seed. It decides nothing in a game. */
function fixedSequence(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 123_456_789;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

function counting(random: () => number, { dice, number }: Pool): number {
  const chance = number / 10;
  if (dice > MOST_ONE_BY_ONE) {
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return Math.max(0, Math.min(dice, Math.round(dice * chance + normal * Math.sqrt(dice * chance * (1 - chance)))));
  }
  let count = 0;
  for (let die = 0; die < dice; die++) if (random() < chance) count++;
  return count;
}

function trial(salvo: Salvo, random: () => number): Outcome {
  const kills = salvo.screen.reduce((sum, pool) => sum + counting(random, pool), 0);
  return salvo.strikes.reduce(
    (before, { strike, number, resistance }) => {
      let { outcome, left } = pastScreen(before, strike);
      const hits = counting(random, { dice: left, number }) - (resistance ? counting(random, resistance) : 0);
      const batch = Math.ceil(hits / MOST_ONE_BY_ONE);
      for (let rest = hits; rest > 0; rest -= batch) outcome = afterHits(salvo, outcome, strike, Math.min(batch, rest));
      return outcome;
    },
    untouched(salvo, kills),
  );
}

/** As many trials of a salvo as fit in `steps`. One question always has one answer. */
export function sampledOutcomes(salvo: Salvo, steps: number): Outcomes {
  const pools = [...salvo.screen.map(({ dice }) => dice), ...salvo.strikes.map(({ strike }) => strike.sent)];
  const dice = pools.reduce((sum, each) => sum + Math.min(each, MOST_ONE_BY_ONE), DICE_A_STEP);
  const trials = Math.max(TRIALS.least, Math.min(TRIALS.most, Math.floor((steps * DICE_A_STEP) / dice)));
  const random = fixedSequence();
  return Array.from({ length: trials }, () => [trial(salvo, random), 1 / trials]);
}
