import type { Transaction } from '../../../engine/store/database.ts';
import type { Draft } from '../../../engine/store/generated/client.ts';
import type { Dice } from '../../../lib/dice/dice.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { captainInput, captainOrders } from '../captain/captain.ts';
import { hasDecision } from '../captain/planning/decisions.ts';
import { type Note, noteText } from '../captain/planning/notes.ts';
import { draftFor, inTurn, NO_PLAN, PLAN_FORMAT, type Plan, stepsLeft } from '../captain/planning/plan.ts';
import { type Settled, settle } from '../captain/planning/settle.ts';
import { shipOf, sideOf } from '../rules/field.ts';
import { checkOrder } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import { hexBattle } from '../rules/rules.ts';
import { withoutOrders } from '../rules/rulings/lapse.ts';
import { ruled } from '../rules/rulings/ruled.ts';
import type { Battle, BattleInput, BattleView } from '../rules/state.ts';

const MOST_NOTES = 60;

// Nearly every interaction reads or writes a plan, and raw queries take half the time.

export async function readPlan(tx: Transaction, gameId: number, seat: number, { turn }: BattleView): Promise<Plan> {
  const [row] = await tx.$queryRaw<Pick<Draft, 'data'>[]>`
    SELECT "data" FROM "Draft" WHERE "gameId" = ${gameId} AND "seat" = ${seat}`;
  return inTurn(row ? PLAN_FORMAT.decode(row.data) : NO_PLAN, turn);
}

export async function writePlan(tx: Transaction, gameId: number, seat: number, plan: Plan): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "Draft" ("gameId", "seat", "data") VALUES (${gameId}, ${seat}, ${PLAN_FORMAT.encode(plan)})
    ON CONFLICT ("gameId", "seat") DO UPDATE SET "data" = excluded."data"`;
}

/** Leaves each seat only its standing orders, and when it likes to be asked about withdrawing. */
export async function discardDrafts(tx: Transaction, gameId: number): Promise<void> {
  for (const { seat, data } of await tx.draft.findMany({ where: { gameId }, orderBy: { seat: 'asc' } })) {
    const { standing, ask } = PLAN_FORMAT.decode(data);
    await writePlan(tx, gameId, seat, { ...NO_PLAN, standing, ask });
  }
}

export function openDraft({ step }: BattleView, plan: Plan): Order[] {
  return step === 'deploy' ? [] : draftFor(plan, step);
}

/** What the open step's draft and the standing orders come to. */
export function settlePlan(view: BattleView, seat: number, plan: Plan): Settled {
  return settle(view, seat, openDraft(view, plan), plan.standing);
}

export function commitOf(seat: number, { orders, lapsed }: Settled, rest: boolean): BattleInput {
  const ships = lapsed.map(({ order }) => order.ship);
  return { type: 'commit', seat, orders, rest, ...(ships.length > 0 && { lapsed: ships }) };
}

/** How many things an order does. A target to fall back on is not one. */
function partsOf(order: Order): number {
  if (order.kind === 'fire') return order.volleys.length;
  if (order.kind === 'wings') return Number(order.launch !== null) + order.recover.length;
  if (order.kind === 'board') return order.marines;
  return order.kind === 'move' && order.dock !== null ? 2 : 1;
}

function whyIllegal(view: BattleView, order: Order): string {
  return checkOrder(view, shipOf(view, order.ship).seat, order)?.message ?? 'It is no longer legal.';
}

/** What was done for a player, and what became of the orders that they had `given`. */
function notesOf(view: BattleView, given: Order[], { orders, standing, lapsed }: Settled): Note[] {
  const when = { turn: view.turn, step: view.step };
  const cuts = given.flatMap((order): Note[] => {
    const kept = orders.find(({ ship, kind }) => ship === order.ship && kind === order.kind);
    if (!kept || standing.includes(kept) || partsOf(kept) === partsOf(order)) return [];
    return [{ type: 'cut', ...when, order, kept, why: whyIllegal(view, order) }];
  });
  const instead = new Map(standing.map((order) => [order.ship, order]));
  const lapses = lapsed.map(
    (each): Note => ({ type: 'lapsed', ...when, ...each, instead: instead.get(each.order.ship) }),
  );
  const failed = new Set(lapsed.map(({ order }) => order.ship));
  const ships = standing.filter(({ ship }) => !failed.has(ship)).map(({ ship }) => ship);
  return [...lapses, ...cuts, ...(ships.length > 0 ? [{ type: 'standing', ...when, ships } as const] : [])];
}

export function notesOn(view: BattleView, given: Order[], settled: Settled): string[] {
  return notesOf(view, given, settled).map(noteText);
}

function withNotes(plan: Plan, notes: Note[]): Plan {
  return { ...plan, notes: [...plan.notes, ...notes].slice(-MOST_NOTES) };
}

/** Tells each player why a ruling lapses or cuts their committed orders, from what their own seat can see. */
export async function noteLapses(tx: Transaction, gameId: number, before: Battle, input: BattleInput): Promise<void> {
  const after = input.type === 'ruling' && ruled(before, input.ruling);
  if (!after || after instanceof Refusal) return;
  const given = ({ designated, sides }: Battle) => [...designated, ...sides.flatMap(({ queue }) => queue)];
  const kept = given(after);
  for (const order of given(before).filter((each) => !kept.includes(each))) {
    const { seat } = shipOf(after, order.ship);
    const view = hexBattle.view(withoutOrders(after), seat);
    const lapsed = sideOf(after, seat).lapsed?.includes(order.ship) ? [{ order, why: whyIllegal(view, order) }] : [];
    const notes = notesOf(view, [order], { orders: kept, standing: [], lapsed });
    if (notes.length > 0) await writePlan(tx, gameId, seat, withNotes(await readPlan(tx, gameId, seat, view), notes));
  }
}

/** Commits the open step for a player, and leaves them a note of it. */
async function commitFor(
  tx: Transaction,
  gameId: number,
  view: BattleView,
  seat: number,
  plan: Plan,
  complete: boolean,
): Promise<BattleInput> {
  const settled = settlePlan(view, seat, plan);
  const added = complete ? captainOrders(view, seat, 'veteran', settled.orders) : [];
  const notes = notesOf(view, openDraft(view, plan), settled);
  if (added.length > 0)
    notes.push({ type: 'captain', turn: view.turn, step: view.step, ships: added.map(({ ship }) => ship) });
  if (complete || notes.length > 0) await writePlan(tx, gameId, seat, withNotes(plan, notes));
  return commitOf(seat, { ...settled, orders: [...settled.orders, ...added] }, true);
}

/** The commit of a player who has committed the open step ahead, or has nothing to decide in it. */
export async function commitUnasked(
  tx: Transaction,
  gameId: number,
  view: BattleView,
  seat: number,
): Promise<BattleInput | null> {
  if (view.step === 'deploy') return null;
  const plan = await readPlan(tx, gameId, seat, view);
  const isAhead = plan.ahead.includes(view.step);
  return isAhead || !hasDecision(view, seat, plan)
    ? commitFor(tx, gameId, view, seat, plan, isAhead && plan.missed)
    : null;
}

/** The commit of a player who is late or away. In a planned battle their go is the whole turn. */
export async function commitInstead(
  tx: Transaction,
  gameId: number,
  view: BattleView,
  seat: number,
  dice: Dice,
): Promise<BattleInput> {
  if (view.step === 'deploy') return captainInput(view, seat, 'veteran', dice);
  const plan = await readPlan(tx, gameId, seat, view);
  const turn = view.mode === 'planned' ? { ahead: stepsLeft(view), missed: true } : {};
  return commitFor(tx, gameId, view, seat, { ...plan, ...turn }, true);
}
