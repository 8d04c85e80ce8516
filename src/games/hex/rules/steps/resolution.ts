import type { Dice, Roll } from '../../../../lib/dice/dice.ts';
import type { BattleEvent } from '../events.ts';
import { shipOf } from '../field.ts';
import type { Ship } from '../ships/ship.ts';
import type { Battle } from '../state.ts';

/** Copies what resolution changes in place. Designs, hexes and lists of ids are shared, and only ever replaced. */
function workingCopy(ship: Ship): Ship {
  return {
    ...ship,
    weapons: ship.weapons.map((weapon) => ({ ...weapon })),
    wings: ship.wings.map((wing) => ({ ...wing, out: wing.out && { ...wing.out } })),
    tally: { ...ship.tally },
  };
}

/** One step being resolved: the battle as it began, the copy that is changing, and what has happened so far. */
export class Resolution {
  readonly battle: Battle;
  readonly events: BattleEvent[] = [];

  constructor(
    readonly start: Battle,
    private readonly dice: Dice,
  ) {
    this.battle = { ...start, ships: start.ships.map(workingCopy) };
  }

  ship(id: string): Ship {
    return shipOf(this.battle, id);
  }

  /** The ship as it was at the start of the step. */
  atStart(id: string): Ship {
    return shipOf(this.start, id);
  }

  /** The dice for one purpose. Their stream is opened only if one is rolled. */
  roller(purpose: 'intercept' | 'attack' | 'resist' | 'sabotage' | 'critical', ship: string, item: string): Roll {
    let roll: Roll | undefined;
    return (faces) => {
      roll ??= this.dice.stream([this.start.turn, this.start.step, purpose, ship, item]);
      return roll(faces);
    };
  }
}
