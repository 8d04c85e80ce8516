import type { Dice } from '../../../lib/dice/dice.ts';
import { defaultAnswer, inFlight, type Question, questionFor } from './choices.ts';
import { D10, isUnder } from './rolls.ts';
import {
  type FoughtRound,
  living,
  type QuickBattle,
  type QuickEvent,
  type QuickResult,
  sideOf,
  volleysOf,
} from './state.ts';
import { fire, land, structureTaken } from './volley.ts';

const LAST_ROUND = 100;
export const SEATS = [0, 1] as const;

/** Plays a battle on, changing it in place. */
export class Fight {
  readonly events: QuickEvent[] = [];

  constructor(
    readonly battle: QuickBattle,
    private readonly dice: Dice,
  ) {}

  /** Plays until a player has a real choice, or the battle ends. */
  playOn(): void {
    const { battle } = this;
    while (!battle.result) {
      if (battle.stage === 'start') this.openRound();
      let waiting = false;
      for (const seat of SEATS) if (!this.settle(seat, sideOf(battle, seat).defaults)) waiting = true;
      if (waiting) return;
      this.landVolleys();
    }
  }

  /** Answers what needs no asking or, `byDefault`, everything, and says whether that left the seat nothing to answer. */
  settle(seat: number, byDefault: boolean): boolean {
    for (let question = questionFor(this.battle, seat); question; question = questionFor(this.battle, seat)) {
      if (!byDefault && question.ships.length > 1) return false;
      this.answer(question, defaultAnswer(question));
      // The enemy must place the hits of a strike.
      if (question.type === 'strike') return this.settle(1 - seat, sideOf(this.battle, 1 - seat).defaults);
    }
    return true;
  }

  answer(question: Question, ships: string[]): void {
    const { battle } = this;
    const { round } = battle;
    if (question.type === 'allocate') question.salvo.extras = ships;
    else {
      const striker = question.ships.filter(({ id }) => ships.includes(id));
      round.strike = fire(battle, round.first, striker, this.dice.stream([round.number, 'strike', round.first, 'hit']));
      battle.stage = 'strike';
    }
  }

  end(result: QuickResult): void {
    this.battle.result = result;
    this.events.push({ type: 'ended', result });
  }

  private openRound(): void {
    const { battle } = this;
    const number = battle.round.number + 1;
    const roll = this.dice.stream([number, 'initiative']);
    const edge = battle.sides[0].commander.tactics - battle.sides[1].commander.tactics;
    const initiative: [number, number][] = [];
    let lead = 0;
    while (lead === 0) {
      const dice: [number, number] = [roll(D10), roll(D10)];
      initiative.push(dice);
      lead = dice[0] + edge - dice[1];
    }
    battle.round = { number, initiative, first: lead > 0 ? 0 : 1, strike: null, exchange: [] };
    battle.stage = 'striker';
  }

  private landVolleys(): void {
    const { battle, dice } = this;
    const { stage, round } = battle;
    for (const volley of inFlight(battle))
      land(battle, volley, dice.stream([round.number, stage, volley.seat, 'save']));
    if (stage === 'exchange' || battle.sides.some((side) => living(side).length === 0)) {
      this.closeRound();
      return;
    }
    round.exchange = SEATS.map((seat) => {
      const ships = living(sideOf(battle, seat)).filter(({ id }) => !round.strike?.ships.includes(id));
      return fire(battle, seat, ships, dice.stream([round.number, 'exchange', seat, 'hit']));
    });
    battle.stage = 'exchange';
  }

  private closeRound(): void {
    const { battle } = this;
    const { number, initiative, first, strike, exchange } = battle.round;
    const losses: [number, number] = [0, 0];
    for (const volley of volleysOf(battle.round)) losses[volley.seat === 0 ? 1 : 0] += structureTaken(volley);
    const wiped = wipeOut(battle);
    const stay = wiped ? null : this.rollToStay(losses);
    const structure = battle.sides.map(({ ships }) => ships.map((ship) => ship.structure));
    this.events.push({ type: 'round', number, initiative, first, strike, exchange, losses, stay, structure });
    if (wiped) this.end(wiped);
    else if (stay && !isUnder(stay.die, stay.under)) this.end({ winner: 1 - stay.seat, by: 'retreat' });
    else if (number >= LAST_ROUND) this.end({ winner: null, by: 'stalemate' });
    else this.openRound();
  }

  /** The side that lost more rolls under its intelligence less the difference. */
  private rollToStay([blue, red]: [number, number]): FoughtRound['stay'] {
    if (blue === red) return null;
    const seat = blue > red ? 0 : 1;
    const under = sideOf(this.battle, seat).commander.intelligence - Math.abs(blue - red);
    return { seat, die: this.dice.stream([this.battle.round.number, 'stay'])(D10), under };
  }
}

/** The result, if a side has no ships. */
export function wipeOut(battle: QuickBattle): QuickResult | null {
  const left = SEATS.filter((seat) => living(sideOf(battle, seat)).length > 0);
  return left.length > 1 ? null : { winner: left[0] ?? null, by: 'force' };
}
