import { unlessRefused } from '../../../engine/refused.ts';
import { captainInput } from '../../../games/hex/captain/captain.ts';
import { isSpecial } from '../../../games/hex/rules/actions/special.ts';
import type { BattleEvent, EventOf } from '../../../games/hex/rules/events.ts';
import { shipOf } from '../../../games/hex/rules/field.ts';
import type { Numbers } from '../../../games/hex/rules/numbers.ts';
import type { Order } from '../../../games/hex/rules/orders/order.ts';
import { hexBattle } from '../../../games/hex/rules/rules.ts';
import { pointsFor, type Scenario } from '../../../games/hex/rules/scenario.ts';
import { newBattle } from '../../../games/hex/rules/setup.ts';
import type { Fleet } from '../../../games/hex/rules/ships/fleet.ts';
import type { Battle } from '../../../games/hex/rules/state.ts';
import { seededDice } from '../../../lib/dice/seeded.ts';
import { botInput } from './bot.ts';
import type { Program } from './program.ts';

export const MEANS = ['guns', 'torpedoes', 'wings', 'boarding and crew weapons', 'piercing'] as const;
type DamageMeans = (typeof MEANS)[number];

export interface Contender {
  name: string;
  /** What it brings to a seat with these points. */
  fleetFor(points: number): Fleet;
  /** Gives its orders, in place of the captain. */
  program?: Program;
}

export interface Pair {
  a: string;
  b: string;
  winsA: number;
  winsB: number;
  draws: number;
}

/** The six actions, with docking, holding and the end of a turn's orders apart. */
function actionOf(order: Order): string {
  if (isSpecial(order)) return 'special';
  if (order.kind === 'move') return order.dock === null ? 'move' : 'dock';
  if (order.kind === 'wings') return 'launch';
  return order.kind === 'recrew' ? 'board' : order.kind;
}

function meansOf(battle: Battle, { ship, means, item }: EventOf<'attack'>): DamageMeans {
  if (means === 'wing') return 'wings';
  const weapon = means === 'weapon' ? shipOf(battle, ship).design.weapons.find(({ id }) => id === item) : undefined;
  if (!weapon || weapon.damage.crew >= weapon.damage.hull) return 'boarding and crew weapons';
  if (weapon.guided) return 'torpedoes';
  return weapon.piercing ? 'piercing' : 'guns';
}

function add<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Battles between veteran captains, or a veteran and a program, and their statistics. */
export class Trials {
  readonly pairs: Pair[] = [];
  battles = 0;
  turns = 0;
  /** Battles that ended with one fleet left, before the last turn. */
  byForce = 0;
  readonly actions = new Map<string, number>();
  /** The battles in which each action occurred. */
  readonly battlesWith = new Map<string, number>();
  /** For each contender: points of hull and of crew, counted alike. */
  readonly damage = new Map<string, Map<DamageMeans, number>>();

  constructor(
    private readonly scenario: Scenario,
    private readonly numbers: Numbers,
    private readonly seed: string,
  ) {}

  /** Plays a pair `count` times, swapping seats each time. */
  async play(a: Contender, b: Contender, count: number, progress: () => void): Promise<void> {
    const pair: Pair = { a: a.name, b: b.name, winsA: 0, winsB: 0, draws: 0 };
    this.pairs.push(pair);
    for (const { name } of [a, b]) this.damage.set(name, this.damage.get(name) ?? new Map());
    for (let number = 0; number < count; number++) {
      const winner = await this.battle(
        number % 2 === 0 ? [a, b] : [b, a],
        JSON.stringify([this.seed, a.name, b.name, number]),
        `${a.name} v ${b.name}, battle ${number + 1}`,
      );
      pair[winner === undefined ? 'draws' : winner === a ? 'winsA' : 'winsB']++;
      progress();
    }
  }

  private async battle(seats: Contender[], seed: string, title: string): Promise<Contender | undefined> {
    const { scenario, numbers } = this;
    let battle = newBattle({
      scenario,
      numbers,
      mode: 'sealed',
      fog: seats.every(({ program }) => !program),
      fleets: seats.map(({ fleetFor }, seat) => fleetFor(pointsFor(scenario, seat))),
      seed,
    });
    const occurred = new Set<string>();
    const note = (event: BattleEvent): void => {
      if (event.type === 'designated') {
        const action = actionOf(event.order);
        add(this.actions, action);
        // An order to dock may fail.
        if (action !== 'dock') occurred.add(action);
      }
      if (event.type === 'docked') occurred.add('dock');
      if (event.type !== 'attack') return;
      // Neutrals are no contenders.
      const dealt = this.damage.get(seats[shipOf(battle, event.ship).seat]?.name ?? '');
      if (dealt) add(dealt, meansOf(battle, event), event.damage.hull + event.damage.crew);
    };
    const dice = seededDice(seed);
    let opening: Battle | undefined;
    for (let [seat] = hexBattle.awaited(battle); seat !== undefined; [seat] = hexBattle.awaited(battle)) {
      if (battle.step !== 'deploy') opening ??= battle;
      const program = seats[seat]?.program;
      const input =
        program && opening
          ? await botInput(program, { opening, battle, seat, title })
          : captainInput(hexBattle.view(battle, seat), seat, 'veteran', dice);
      const { state, events } = unlessRefused(hexBattle.apply(battle, input, dice));
      battle = state;
      for (const event of events) note(event);
    }
    const { result, turn, sides } = battle;
    for (const action of occurred) add(this.battlesWith, action);
    this.battles++;
    this.turns += turn;
    if (result?.by === 'force' && turn < scenario.turns) this.byForce++;
    return seats[sides.findIndex(({ team }) => team === result?.winner)];
  }
}
