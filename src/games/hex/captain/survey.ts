import { distance, FACINGS, type Hex, sectorsCovered, sectorsOf } from '../rules/board/hex.ts';
import { accuracyAt, bounded, FORWARD_ARCS, speedPenalty } from '../rules/combat/aim.ts';
import { isNeutral } from '../rules/field.ts';
import { numbersOf } from '../rules/numbers.ts';
import { sensorRange } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { type Arm, armsOf, fullHarm } from './arms.ts';
import type { Situation } from './situation.ts';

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
interface Line extends Gauge {
  now: number;
  later: number;
}

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

function add(sums: number[], index: number, amount: number): void {
  sums[index] = (sums[index] as number) + amount;
}

const gauges = new WeakMap<Ship, Gauge[]>();

function gaugesOf(ship: Ship): Gauge[] {
  const weight = ({ shots, rate, means, aim }: Arm): number =>
    shots * rate * (means === 'boarding' ? aim.damage : aim.damage.hull + aim.damage.crew);
  const found =
    gauges.get(ship) ??
    armsOf(ship)
      .toSorted((a, b) => weight(b) - weight(a))
      .slice(0, ARMS_WEIGHED)
      .map((arm): Gauge => {
        const most = Math.min(arm.aim.range[2], sensorRange(ship));
        const bonus = arm.aim.computers + (arm.means === 'weapon' && arm.aim.needsSolution ? USUAL_SOLUTION : 0);
        const numbers: number[] = [];
        for (let range = 0; range <= most; range++) numbers.push(accuracyAt(arm.aim, range) + bonus);
        const sectors = FACINGS.map((facing) =>
          arm.means === 'weapon' ? sectorsCovered(facing, arm.aim.arc) : EVERY_SECTOR,
        );
        return { arm, least: arm.aim.range[0], most, numbers, sectors };
      });
  gauges.set(ship, found);
  return found;
}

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
    return {
      arm,
      least,
      most,
      numbers,
      sectors,
      now: arm.wait === 0 ? worth : 0,
      later: worth * attacksToCome(now, arm),
    };
  });
}

/** What a ship could deal and take at a hex, for each facing, against where its enemies are expected. */
export class Survey {
  /** In the phases to come. */
  readonly offence = zeros(6);
  /** If every enemy turned on it: in this phase, and in those to come. */
  readonly dangerNow = zeros(6);
  readonly dangerLater = zeros(6);
  private readonly rivals;
  private readonly slots: number;
  /** For each arm and facing: against one enemy, and against the best so far. */
  private readonly each = zeros(6 * ARMS_WEIGHED);
  private readonly top = zeros(6 * ARMS_WEIGHED);

  constructor(
    private readonly now: Situation,
    ship: Ship,
  ) {
    this.slots = 6 * gaugesOf(ship).length;
    this.rivals = now.enemiesNear(ship).map((enemy) => {
      const [ours, theirs] = [
        linesOf(now, ship, enemy),
        now.style.caution > 0 && !isNeutral(now.view, enemy.seat) ? linesOf(now, enemy, ship) : [],
      ];
      const guesses = now.expect(enemy).guesses.map(({ at: { col, row }, facing, chance, stays }) => ({
        at: { col, row },
        chance,
        stays,
        side: FACINGS.indexOf(facing),
      }));
      return {
        ours,
        theirs,
        guesses,
        reach: Math.max(-1, ...ours.map(({ most }) => most), ...theirs.map(({ most }) => most)),
      };
    });
  }

  /** Fills the three lists. `moved` is how far the ship came to be there. */
  look(at: Hex, moved: number): this {
    const { board, view } = this.now;
    const { coverPenalty, sternBonus } = numbersOf(view);
    const speed = speedPenalty(view, moved);
    const { offence, dangerNow, dangerLater, each, top } = this;
    for (let side = 0; side < 6; side++) offence[side] = dangerNow[side] = dangerLater[side] = 0;
    let isAnySeen = false;
    for (const { ours, theirs, guesses, reach } of this.rivals) {
      let isSeen = false;
      for (const { at: there, side: bow, chance, stays } of guesses) {
        const range = distance(at, there);
        if (range > reach || board.hiddenBy(at, there)) continue;
        const out = sectorsOf(at, there);
        const back = sectorsOf(there, at);
        const edge =
          ((FORWARD[bow] as number) & back ? 0 : sternBonus) - (board.givesCover(at, there) ? coverPenalty : 0);
        for (let arm = 0; arm < ours.length; arm++) {
          const { least, most, numbers, sectors, later } = ours[arm] as Line;
          if (range < least || range > most) continue;
          const worth = chance * later * bounded((numbers[range] as number) + edge);
          for (let side = 0; side < 6; side++) if ((sectors[side] as number) & out) add(each, arm * 6 + side, worth);
          isSeen = true;
        }
        const cover = board.givesCover(there, at) ? coverPenalty : 0;
        // What this enemy would deal to the ship's bow, and to its stern.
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
        if (bowNow + bowLater === 0) continue;
        for (let side = 0; side < 6; side++) {
          const isAhead = (FORWARD[side] as number) & out;
          add(dangerNow, side, isAhead ? bowNow : sternNow);
          add(dangerLater, side, isAhead ? bowLater : sternLater);
        }
      }
      if (!isSeen) continue;
      isAnySeen = true;
      for (let slot = 0; slot < this.slots; slot++) {
        top[slot] = Math.max(top[slot] as number, each[slot] as number);
        each[slot] = 0;
      }
    }
    for (let slot = 0; isAnySeen && slot < this.slots; slot++) {
      add(offence, slot % 6, top[slot] as number);
      top[slot] = 0;
    }
    return this;
  }
}
