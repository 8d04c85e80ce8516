import { createHash, randomUUID } from 'node:crypto';
import { NO_DEADLINE } from '../../src/engine/clock/clock.ts';
import { LIMITS } from '../../src/engine/limits.ts';
import { look } from '../../src/engine/log/look.ts';
import type { Caller } from '../../src/engine/service.ts';
import type { Database } from '../../src/engine/store/database.ts';
import { playSeat } from '../../src/engine/turn/rights.ts';
import { captainInput, captainOrders } from '../../src/games/hex/captain/captain.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import { commit } from '../../src/games/hex/play/commits.ts';
import { draftOrders } from '../../src/games/hex/play/drafts.ts';
import { BATTLE } from '../../src/games/hex/play/kind.ts';
import { joinBattle, openBattle, startBattle } from '../../src/games/hex/play/lobby.ts';
import { printAction, printOrder } from '../../src/games/hex/rules/lines/print-order.ts';
import type { Order } from '../../src/games/hex/rules/orders/order.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { isPresent } from '../../src/games/hex/rules/ships/ship.ts';
import { GAMES } from '../../src/hosts/cli/games.ts';
import { mustered } from '../positions.ts';

const SHIPS = 12;
const ORIGINALS = 16;
/** Of a seat's orders, these are left for the benchmark to type. The rest are drafted already. */
const TYPED = 4;

/** An `/order` command, with its options as a player would fill them in. */
export interface TypedOrder {
  name: string;
  options: Record<string, string>;
}

/** A battle that was really played to its middle, to be copied. */
export interface Original {
  id: number;
  /** The seat that is to play. */
  seat: number;
  /** Whether the other seat has committed. */
  isLast: boolean;
  orders: TypedOrder[];
}

function typed(order: Order): TypedOrder | undefined {
  const { ship } = order;
  if (order.kind === 'move' && !order.dock)
    return { name: 'order move', options: { ship, path: printAction(order).replace('move ', '') } };
  if (order.kind === 'solution') return { name: 'order solution', options: { ship, weapon: order.weapon } };
  if (order.kind !== 'fire') return undefined;
  const [first, ...volleys] = order.volleys;
  const also = printAction({ ...order, volleys }).replace('fire ', '');
  const options = { ship, target: first?.targets[0] ?? '', weapon: first?.weapon ?? '' };
  return { name: 'order fire', options: also ? { ...options, also } : options };
}

export function callerOn(db: Database, serverId: string, userId: string, secret = ''): Caller {
  const newSecret = (): string => createHash('sha256').update(secret).digest('hex');
  const service = {
    db,
    games: GAMES,
    limits: LIMITS,
    now: () => new Date(),
    newSecret,
    changed() {},
  };
  return { service, serverId, channelId: '', userId, managesServer: false, roleIds: [], interactionId: randomUUID() };
}

/** Has captains play two people's seats until the fleets are in contact, through the service. */
async function play(db: Database, seed: string, number: number): Promise<Original | undefined> {
  const as = (seat: number): Caller => callerOn(db, `original ${number}`, `player ${seat}`, `${seed} ${number}`);
  const { scenario, sides } = mustered('fleet-action', SHIPS, number + (number >> 2));
  const fleets = sides.map(
    ({ navy }) =>
      stockContent()
        .navies.flatMap((each) => each.fleets)
        .find((fleet) => fleet.navy.id === navy.id && fleet.ships.length === SHIPS) as Fleet,
  );
  const clock = { ...NO_DEADLINE, minutes: 24 * 60 };
  const { id } = await openBattle(as(0), {
    content: { scenario, fleets },
    fleet: fleets[0]?.name,
    clock,
    thread: true,
  });
  await joinBattle(as(1), id, { fleet: fleets[1]?.name });
  await startBattle(as(0), id);
  const phase = 2 + ((number >> 1) % 3);
  for (;;) {
    const { view, game } = await look(as(0), BATTLE, id);
    if (view.result) return undefined;
    if (view.step === phase) break;
    await playSeat(as(view.awaited[0] ?? 0), BATTLE, game, async (now, seat, seen) => {
      now.submit(captainInput(seen, seat, 'veteran', now.dice));
    });
  }
  const isLast = number % 2 === 1;
  const seat = Number(isLast);
  let orders: TypedOrder[] = [];
  for (const each of [0, 1]) {
    const { view } = await look(as(each), BATTLE, id);
    if (view.awaited.length < 2 || view.ships.filter(isPresent).length < 1.5 * SHIPS) return undefined;
    const all = captainOrders(view, each, 'veteran');
    const left = each === seat ? all.filter(typed).slice(0, TYPED) : [];
    if (each === seat) orders = left.flatMap((order) => typed(order) ?? []);
    const lines = all.filter((order) => !left.includes(order)).map(printOrder);
    await draftOrders(as(each), { id }, lines.join('\n'));
  }
  if (isLast) await commit(as(0), { id }, 'step');
  return orders.length > 0 ? { id, seat, isLast, orders } : undefined;
}

/** In half of them one seat has committed. Both seats have something to decide, and most ships are still there. */
export async function playOriginals(db: Database, seed: string): Promise<Original[]> {
  const originals: Original[] = [];
  for (let number = 0; originals.length < ORIGINALS; number++) {
    if (number > 10 * ORIGINALS) throw new Error('Too few battles keep most of their ships.');
    const original = number % 2 === originals.length % 2 && (await play(db, seed, number));
    if (original) originals.push(original);
  }
  return originals;
}
