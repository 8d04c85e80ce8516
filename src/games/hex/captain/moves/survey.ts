import { remembered } from '../../../../lib/remembered.ts';
import { distance, FACINGS, type Hex, sectorsCovered, sectorsOf } from '../../rules/board/hex.ts';
import { accuracyAt, bounded, FORWARD_ARCS, speedPenalty } from '../../rules/combat/aim.ts';
import { isNeutral } from '../../rules/field.ts';
import { type Numbers, numbersOf } from '../../rules/numbers.ts';
import { sensorRange } from '../../rules/ships/equipment.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { type Arm, armsOf, fullHarm } from '../arms.ts';
import type { Guess, Situation } from '../situation.ts';

/** Of a ship's arms, only the heaviest count towards where it goes. */
const ARMS_WEIGHED = 4;
/** The share of its fire that an enemy keeps if it must first turn. */
const AFTER_TURNING = 0.3;
const EVERY_SECTOR = 63;
/** The hit number that a firing solution usually adds. */
const USUAL_SOLUTION = 2;

export const FORWARD = FACINGS.map((facing) => sectorsCovered(facing, FORWARD_ARCS));

/** An arm, ready to be asked about many hexes. */
interface Gauge {
  arm: Arm;
  least: number;
  most: number;
  /** By range. */
  numbers: number[];
  /** By facing. */
  sectors: number[];
}

/** An arm against one ship: what each point of hit number is worth in this phase, and in those to come. */
interface Line extends Omit<Gauge, 'arm'> {
  now: number;
  later: number;
}

/** An enemy, with the arms that each ship has against the other. */
interface Rival {
  ours: Line[];
  theirs: Line[];
  guesses: Place[];
  reach: number;
}

/** A guess, with its facing as a number. */
type Place = Omit<Guess, 'facing'> & { side: number };

/** For each arm and facing: against one enemy, and against the best so far. Every look leaves them at zero. */
const each = new Float64Array(6 * ARMS_WEIGHED);
const top = new Float64Array(6 * ARMS_WEIGHED);

function add(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] as number) + amount;
}

function weightOf({ shots, rate, means, aim }: Arm): number {
  return shots * rate * (means === 'boarding' ? aim.damage : aim.damage.hull + aim.damage.crew);
}

const gaugesOf = remembered((ship: Ship): Gauge[] => {
  const heaviest = armsOf(ship).toSorted((a, b) => weightOf(b) - weightOf(a));
  return heaviest.slice(0, ARMS_WEIGHED).map((arm) => {
    const most = Math.min(arm.aim.range[2], sensorRange(ship));
    const bonus = arm.aim.computers + (arm.means === 'weapon' && arm.aim.needsSolution ? USUAL_SOLUTION : 0);
    const numbers: number[] = [];
    for (let range = 0; range <= most; range++) numbers.push(accuracyAt(arm.aim, range) + bonus);
    const sectors = FACINGS.map((side) => (arm.means === 'weapon' ? sectorsCovered(side, arm.aim.arc) : EVERY_SECTOR));
    return { arm, least: arm.aim.range[0], most, numbers, sectors };
  });
});

/** The attacks that an arm has to come, each counted less the later it is. */
export function attacksToCome({ style, phasesToCome }: Situation, { rate, wait }: Pick<Arm, 'rate' | 'wait'>): number {
  let attacks = 0;
  for (let phase = Math.max(1, wait); phase <= Math.min(phasesToCome, 8); phase += 1 / rate)
    attacks += style.lasting ** phase;
  return attacks;
}

function linesOf(now: Situation, ship: Ship, target: Ship): Line[] {
  return gaugesOf(ship).map(({ arm, least, most, numbers, sectors }) => {
    const worth = (now.valueOf(target) * Math.min(1.5, fullHarm(now, arm, target))) / 10;
    const later = worth * attacksToCome(now, arm);
    return { least, most, numbers, sectors, now: arm.wait === 0 ? worth : 0, later };
  });
}

/** What a ship could deal and take at a hex, for each facing, against where its enemies are expected. */
export class Survey {
  /** In the phases to come. */
  readonly offence = new Float64Array(6);
  /** If every enemy turned on it: in this phase, and in those to come. */
  readonly dangerNow = new Float64Array(6);
  readonly dangerLater = new Float64Array(6);
  private readonly rivals: Rival[];
  private readonly slots: number;
  private readonly numbers: Required<Numbers>;

  constructor(
    private readonly now: Situation,
    ship: Ship,
  ) {
    this.numbers = numbersOf(now.view);
    this.slots = 6 * gaugesOf(ship).length;
    this.rivals = now.enemiesNear(ship).map((enemy) => {
      const ours = linesOf(now, ship, enemy);
      const theirs = now.style.caution > 0 && !isNeutral(now.view, enemy.seat) ? linesOf(now, enemy, ship) : [];
      const guesses = now.expect(enemy).guesses.map(({ at: { col, row }, facing, chance, stays }) => ({
        at: { col, row },
        chance,
        stays,
        side: FACINGS.indexOf(facing),
      }));
      const reach = Math.max(-1, ...ours.map(({ most }) => most), ...theirs.map(({ most }) => most));
      return { ours, theirs, guesses, reach };
    });
  }

  /** Fills the three lists. `moved` is how far the ship came to be there. */
  look(at: Hex, moved: number): this {
    const { board, view } = this.now;
    const speed = speedPenalty(view, moved);
    const { offence, dangerNow, dangerLater, slots } = this;
    for (let side = 0; side < 6; side++) offence[side] = dangerNow[side] = dangerLater[side] = 0;
    let isAnySeen = false;
    for (const { ours, theirs, guesses, reach } of this.rivals) {
      let isSeen = false;
      for (const guess of guesses) {
        const range = distance(at, guess.at);
        if (range > reach || board.hiddenBy(at, guess.at)) continue;
        if (this.deal(ours, at, guess, range)) isSeen = true;
        this.take(theirs, at, guess, range, speed);
      }
      if (!isSeen) continue;
      isAnySeen = true;
      for (let slot = 0; slot < slots; slot++) {
        top[slot] = Math.max(top[slot] as number, each[slot] as number);
        each[slot] = 0;
      }
    }
    for (let slot = 0; isAnySeen && slot < slots; slot++) {
      add(offence, slot % 6, top[slot] as number);
      top[slot] = 0;
    }
    return this;
  }

  /** Adds what the ship's arms would deal to an enemy in one place. Returns whether any reaches it. */
  private deal(ours: Line[], at: Hex, { at: there, side: bow, chance }: Place, range: number): boolean {
    const { coverPenalty, sternBonus } = this.numbers;
    const out = sectorsOf(at, there);
    const stern = (FORWARD[bow] as number) & sectorsOf(there, at) ? 0 : sternBonus;
    const edge = stern - (this.now.board.givesCover(at, there) ? coverPenalty : 0);
    let reaches = false;
    for (let arm = 0; arm < ours.length; arm++) {
      const { least, most, numbers, sectors, later } = ours[arm] as Line;
      if (range < least || range > most) continue;
      const worth = chance * later * bounded((numbers[range] as number) + edge);
      for (let side = 0; side < 6; side++) if ((sectors[side] as number) & out) add(each, arm * 6 + side, worth);
      reaches = true;
    }
    return reaches;
  }

  /** Adds what that enemy would deal to the ship's bow, or to its stern. */
  private take(theirs: Line[], at: Hex, place: Place, range: number, speed: number): void {
    const { at: there, side: bow, chance, stays } = place;
    const { coverPenalty, sternBonus } = this.numbers;
    const back = sectorsOf(there, at);
    const cover = this.now.board.givesCover(there, at) ? coverPenalty : 0;
    let bowNow = 0;
    let bowLater = 0;
    let sternNow = 0;
    let sternLater = 0;
    for (const { least, most, numbers, sectors, now, later } of theirs) {
      if (range < least || range > most) continue;
      const bears = (sectors[bow] as number) & back;
      const number = (numbers[range] as number) - cover;
      const soon = bears && stays ? chance * now : 0;
      const after = chance * later * (bears ? 1 : AFTER_TURNING);
      bowNow += soon * bounded(number - speed);
      bowLater += after * bounded(number);
      sternNow += soon * bounded(number + sternBonus - speed);
      sternLater += after * bounded(number + sternBonus);
    }
    if (bowNow + bowLater === 0) return;
    const out = sectorsOf(at, there);
    for (let side = 0; side < 6; side++) {
      const isAhead = (FORWARD[side] as number) & out;
      add(this.dangerNow, side, isAhead ? bowNow : sternNow);
      add(this.dangerLater, side, isAhead ? bowLater : sternLater);
    }
  }
}
