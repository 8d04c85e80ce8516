import type { Dice } from '../../../lib/dice/dice.ts';
import { phrasebook, say } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { Applied, RuleSet } from '../../../lib/rule-set.ts';
import { checkPlacements, withPlacements } from './board/deployment.ts';
import { type BattleEvent, eventSchema } from './events.ts';
import { isNeutral, shipOf, shipsOf, sideOf } from './field.ts';
import { yetToArrive } from './given-ships.ts';
import { checkDeployed, checkOrders, checkUnfinished, unordered } from './orders/check.ts';
import { awaited, designate, isSealed } from './orders/designation.ts';
import type { Order } from './orders/order.ts';
import { ruled } from './rulings/ruled.ts';
import { isPresent } from './ships/ship.ts';
import {
  type Battle,
  type BattleInput,
  type BattleView,
  battleSchema,
  inputSchema,
  type Result,
  type Side,
  type Step,
} from './state.ts';
import { releaseLost } from './steps/docking.ts';
import { resolveEndOfTurn } from './steps/end-of-turn.ts';
import { resolvePhase } from './steps/phase.ts';
import { Resolution } from './steps/resolution.ts';
import { RULES_VERSION } from './version.ts';
import { lastTeamLeft, resultOf } from './victory.ts';
import { view } from './view.ts';

type Outcome = Applied<Battle, BattleEvent>;
type InputOf<Type extends BattleInput['type']> = Extract<BattleInput, { type: Type }>;

const NEXT_STEP: Record<Step, Step> = { deploy: 1, 1: 2, 2: 3, 3: 4, 4: 'end', end: 1 };

const phrase = phrasebook('hex', {
  step(turn: number, step: Battle['step']) {
    if (step === 'deploy') return 'Deployment';
    return step === 'end' ? `End of turn ${turn}` : `Turn ${turn}, phase ${step}`;
  },
});

export function stepName({ turn, step }: Pick<Battle, 'turn' | 'step'>): string {
  return say(phrase('step', turn, step));
}

export const hexBattle: RuleSet<Battle, BattleInput, BattleEvent, BattleView> = {
  version: RULES_VERSION,
  schemas: { state: battleSchema, input: inputSchema, event: eventSchema },
  seldom: ({ scenario, numbers, ships }) => [scenario, numbers, ...ships.map(({ design }) => design)],
  apply(battle, input, dice, version = RULES_VERSION) {
    const taken = checkUnfinished(battle) ?? take(battle, input, dice, version);
    return taken instanceof Refusal || taken.state.result ? taken : advance(taken, dice);
  },
  awaited,
  inPlay: (battle) =>
    battle.sides.flatMap(({ conceded }, seat) =>
      !conceded && !isNeutral(battle, seat) && hasShips(battle, seat) ? seat : [],
    ),
  teamOf: ({ sides }, seat) => sides[seat]?.team,
  stepKey: ({ turn, step }) => (step === 'deploy' ? step : `${turn}/${step}`),
  stepName,
  stepPhrase: ({ turn, step }) => phrase('step', turn, step),
  isOver: ({ result }) => result !== null,
  view,
};

function hasShips(battle: Battle, seat: number): boolean {
  return shipsOf(battle, seat).some(isPresent) || yetToArrive(battle).some((given) => given.seat === seat);
}

function checkSeat(battle: Battle, seat: number): Refusal | null {
  const sides = battle.sides.filter((_, each) => !isNeutral(battle, each));
  const side = sides[seat];
  if (!side) return new Refusal('no-seat', `This battle has seats 1 to ${sides.length}, and no seat ${seat + 1}.`);
  return side.conceded ? new Refusal('conceded', `${side.name} has conceded, and can only watch.`) : null;
}

function take(battle: Battle, input: BattleInput, dice: Dice, version: number): Outcome | Refusal {
  if (input.type === 'ruling') return rule(battle, input, version);
  const refusal = checkSeat(battle, input.seat);
  if (refusal) return refusal;
  if (input.type === 'concede') return concede(battle, input.seat, dice);
  if (input.type === 'retract') return retract(battle, input.seat);
  if (sideOf(battle, input.seat).committed) {
    return new Refusal('committed', 'You have committed this step already. Take that back first to change it.');
  }
  return input.type === 'deploy' ? deploy(battle, input) : commit(battle, input);
}

function withSide(battle: Battle, seat: number, change: Partial<Side>): Battle {
  return { ...battle, sides: battle.sides.with(seat, { ...sideOf(battle, seat), ...change }) };
}

function uncommitted(side: Side): Side {
  return { ...side, committed: false, queue: [], ...(side.lapsed && { lapsed: [] }) };
}

function deploy(battle: Battle, { seat, placements }: InputOf<'deploy'>): Outcome | Refusal {
  return (
    checkPlacements(battle, seat, placements) ?? {
      state: withSide(withPlacements(battle, placements), seat, { committed: true }),
      events: [{ type: 'committed', seat }],
    }
  );
}

function commit(battle: Battle, { seat, orders, rest, lapsed }: InputOf<'commit'>): Outcome | Refusal {
  const refusal = checkDeployed(battle) ?? checkOrders(battle, seat, orders);
  if (refusal) return refusal;
  const free = unordered(battle, seat);
  if (free.length === 0)
    return new Refusal('no-ships', 'You have no ship left to order in this step. Wait for the next.');
  const sealed = isSealed(battle);
  if (!sealed && !rest && orders.length === 0) {
    return new Refusal('no-orders', 'There is nothing to commit. Give an order, or have the rest of your ships hold.');
  }

  const named = new Set(orders.map(({ ship }) => ship));
  const holding = battle.step !== 'end' && (rest || sealed) ? free.filter(({ id }) => !named.has(id)) : [];
  const holds = holding.map(({ id }): Order => ({ ship: id, kind: 'hold' }));
  const queue = [...sideOf(battle, seat).queue, ...orders, ...holds];
  return {
    state: withSide(battle, seat, { queue, committed: sealed, ...(lapsed && { lapsed }) }),
    events: [{ type: 'committed', seat }],
  };
}

function retract(battle: Battle, seat: number): Outcome | Refusal {
  const { committed, queue } = sideOf(battle, seat);
  if (!committed && queue.length === 0) {
    return new Refusal('nothing-committed', 'You have nothing to take back. An order stands once it is designated.');
  }
  return { state: withSide(battle, seat, uncommitted(sideOf(battle, seat))), events: [{ type: 'retracted', seat }] };
}

/** If the battle goes on, the seat's ships are scuttled and their orders struck out. */
function concede(battle: Battle, seat: number, dice: Dice): Outcome {
  const state = withSide(battle, seat, { conceded: true, committed: false, queue: [] });
  const events: BattleEvent[] = [{ type: 'conceded', seat }];
  const result = lastTeamLeft(state, 'concession');
  if (result) return ended({ state: cleared(state), events }, result);

  const now = new Resolution(state, dice);
  for (const ship of shipsOf(now.battle, seat).filter(isPresent)) {
    ship.status = 'destroyed';
    ship.struck = ship.hull;
    ship.hull = 0;
  }
  releaseLost(now);
  now.battle.designated = state.designated.filter(({ ship }) => shipOf(state, ship).seat !== seat);
  return { state: now.battle, events: [...events, ...now.events] };
}

/** A ruling has no event of its own, so that a secret one shows only on the board. */
function rule(battle: Battle, { ruling }: InputOf<'ruling'>, version: number): Outcome | Refusal {
  const state = ruled(battle, ruling, version);
  if (state instanceof Refusal) return state;
  const result = state.result ?? lastTeamLeft(state, 'force');
  return result ? ended({ state: cleared(state), events: [] }, result) : { state, events: [] };
}

/** Designates what can be, and resolves the step once nobody is awaited. */
function advance({ state, events }: Outcome, dice: Dice): Outcome {
  if (isSealed(state) && awaited(state).length > 0) return { state, events };
  const inPhase = typeof state.step === 'number';
  const battle = inPhase ? designate(state) : state;
  const orders = inPhase ? battle.designated : battle.sides.flatMap(({ queue }) => queue);
  const shown = orders.slice(state.designated.length).map((order): BattleEvent => ({ type: 'designated', order }));
  if (awaited(battle).length > 0) return { state: battle, events: [...events, ...shown] };

  const { turn, step } = battle;
  const now = new Resolution(cleared(battle), dice);
  if (inPhase) resolvePhase(now, orders);
  if (step === 'end') resolveEndOfTurn(now, orders);
  const lapses = battle.sides.flatMap(({ lapsed = [] }) =>
    lapsed.map((ship): BattleEvent => ({ type: 'lapsed', ship })),
  );
  const all: BattleEvent[] = [...events, ...shown, { type: 'resolving', turn, step }, ...lapses, ...now.events];
  const result = resultOf(now.battle);
  if (result) return ended({ state: now.battle, events: all }, result);
  const next = { state: { ...now.battle, turn: step === 'end' ? turn + 1 : turn, step: NEXT_STEP[step] }, events: all };
  // Nobody is awaited while every ship that is left has escaped or is yet to arrive.
  return next.state.ships.some(({ seat, status }) => status === 'active' && !isNeutral(battle, seat))
    ? next
    : advance(next, dice);
}

/** Without the open step's orders. */
function cleared(battle: Battle): Battle {
  return { ...battle, designated: [], sides: battle.sides.map(uncommitted) };
}

function ended({ state, events }: Outcome, result: Result): Outcome {
  return { state: { ...state, result }, events: [...events, { type: 'ended', result }] };
}
