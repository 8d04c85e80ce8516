import { writtenDesigns } from '../../../../src/games/hex/content/design-schema.ts';
import { parseHex } from '../../../../src/games/hex/rules/board/hex.ts';
import type { BattleEvent, EventOf } from '../../../../src/games/hex/rules/events.ts';
import { shipOf } from '../../../../src/games/hex/rules/field.ts';
import { parseOrders } from '../../../../src/games/hex/rules/lines/parse-orders.ts';
import { checkOrder } from '../../../../src/games/hex/rules/orders/check.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { newShip } from '../../../../src/games/hex/rules/setup.ts';
import type { Battle, BattleInput } from '../../../../src/games/hex/rules/state.ts';
import { battleReport } from '../../../../src/games/hex/text/report.ts';
import { fixedDice, listedDice } from '../../../../src/lib/dice/scripted.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';

export const NUMBERS = {
  resistOn: 5,
  knockOutOn: 3,
  repairHull: 3,
  dockRepairHull: 2,
  evadePenalty: 2,
  markBonus: 1,
  effectPhases: 2,
  overloadHull: 1,
  flankRange: 10,
  flankMove: 2,
  flankTurn: 1,
  freeShips: 4,
};
export const NAVY = { id: 'test', name: 'Test navy', hull: 'line' };

const aim = { computers: 0, range: [0, 6, 12], accuracy: [6, 6, 6] };
export const gun = (more = {}) => ({ id: 'gun', ...aim, shots: 1, arc: 'all', damage: { hull: 2 }, ...more });
export const flak = (more = {}) => gun({ id: 'flak', defensive: true, ...more });
export const wing = (more = {}) => ({
  id: 'hawks',
  kind: 'fighter',
  craft: 3,
  ...aim,
  damage: { hull: 1 },
  targets: ['frigate'],
  ...more,
});
export const pods = (more = {}) => ({ pods: 3, ...aim, damage: 1, ...more });
export const crew = (total, marines = 0, minimum = 1, pilots = 0) => ({ total, marines, minimum, pilots });

/** A design as a file would write it, on a plain frigate's hull. */
export function design(written = {}) {
  const plain = { size: 'frigate', cost: 20, hull: 12, sensors: 30, engines: { move: 6, turn: 3 } };
  return writtenDesigns.parse({ test: { ...plain, ...written } })[0];
}

export function accepted<Value>(value: Value | Refusal): Value {
  if (value instanceof Refusal) throw new Error(value.message);
  return value;
}

const seatOf = (text: string) => 'ABCD'.indexOf(text.trim()[0]);

/**
 * A tiny battle at its first phase. Each ship is a design, with `at`, `facing`, `officer`, and `now` for its sheet.
 * An id's letter is its seat. A ships start at 1010 and the rest at 1006, all facing north.
 */
export class Skirmish {
  battle: Battle;
  events: BattleEvent[] = [];

  constructor(ships, { teams = ['A', 'B', 'C', 'D'], scenario = {}, ...more } = {}) {
    const seats = teams.slice(0, Math.max(...Object.keys(ships).map(seatOf)) + 1);
    const board = { cols: 30, rows: 30 };
    this.battle = {
      scenario: {
        id: 'test',
        name: 'Test',
        about: '',
        board,
        turns: 8,
        points: 999,
        objective: null,
        seats: [],
        ...scenario,
      },
      numbers: NUMBERS,
      mode: 'sealed',
      fog: true,
      turn: 1,
      step: 1,
      sides: seats.map((team) => ({ name: team, team, navy: NAVY, conceded: false, committed: false, queue: [] })),
      ships: Object.entries(ships).map(([id, { at, facing = 'N', officer = null, now, ...written }]) => {
        const seat = seatOf(id);
        const hex = parseHex(at ?? (seat === 0 ? '1010' : '1006'));
        return {
          ...newShip({ id, name: null, seat, design: design(written), refits: [], officer, at: hex, facing }),
          ...now,
        };
      }),
      designated: [],
      marks: [],
      result: null,
      ...more,
    };
  }

  ship(id: string) {
    return shipOf(this.battle, id);
  }

  apply(input: BattleInput, dice = fixedDice(4)) {
    ({ state: this.battle, events: this.events } = accepted(hexBattle.apply(this.battle, input, dice)));
    return this;
  }

  private orders(seat: number, lines: string) {
    const own = lines.split(';').filter((line) => seatOf(line) === seat);
    return parseOrders(this.battle, seat, own.join(';')).map(({ order }) => accepted(order));
  }

  commit(lines: string, rest = false) {
    const seat = seatOf(lines);
    return this.apply({ type: 'commit', seat, orders: this.orders(seat, lines), rest });
  }

  /** Plays one sealed step with every side's order lines. `dice` is what every die shows, or a list. */
  play(lines = '', dice: number | number[] = 4) {
    const rolled = Array.isArray(dice) ? listedDice(dice) : fixedDice(dice);
    for (const seat of hexBattle.awaited(this.battle)) {
      this.apply({ type: 'commit', seat, orders: this.orders(seat, lines), rest: true }, rolled);
    }
    return this;
  }

  /** Why the last of these lines is refused, given the ones before it. */
  refusal(lines: string) {
    const seat = seatOf(lines);
    const orders = this.orders(seat, lines);
    return checkOrder(hexBattle.view(this.battle, seat), seat, orders.at(-1), orders.slice(0, -1));
  }

  said<Type extends BattleEvent['type']>(type: Type) {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }
}

export const SECOND_NUMBERS = { ...NUMBERS, speedPenalty: 2, sternBonus: 2, criticalOn: 5, breakPercent: 33 };

export const area = (at: string, radius = 0, more = {}) => ({ at: parseHex(at), radius, ...more });

export const secondEdition = (ships, scenario = {}) =>
  new Skirmish(ships, { numbers: SECOND_NUMBERS, scenario: { edition: 2, ...scenario } });

/** The public report of the last step. */
export const told = ({ battle, events }: Skirmish) => battleReport(events, hexBattle.view(battle, 'public')).join('\n');
