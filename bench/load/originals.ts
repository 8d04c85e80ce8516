import { createHash, randomUUID } from 'node:crypto';
import { NO_DEADLINE } from '../../src/engine/clock/clock.ts';
import { LIMITS } from '../../src/engine/limits.ts';
import { look } from '../../src/engine/log/look.ts';
import type { Caller } from '../../src/engine/service.ts';
import type { Database } from '../../src/engine/store/database.ts';
import { decodeState } from '../../src/engine/store/states.ts';
import { playSeat } from '../../src/engine/turn/rights.ts';
import { captainInput, captainOrders } from '../../src/games/hex/captain/captain.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import { commit } from '../../src/games/hex/play/commits.ts';
import { draftOrders } from '../../src/games/hex/play/drafts.ts';
import { BATTLE } from '../../src/games/hex/play/kind.ts';
import { joinBattle, openBattle, startBattle } from '../../src/games/hex/play/lobby.ts';
import { printOrder } from '../../src/games/hex/rules/lines/print-order.ts';
import type { Order } from '../../src/games/hex/rules/orders/order.ts';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { isPresent } from '../../src/games/hex/rules/ships/ship.ts';
import type { Battle } from '../../src/games/hex/rules/state.ts';
import { GAMES } from '../../src/hosts/cli/games.ts';
import { mustered } from '../positions.ts';

const SHIPS = 12;
const ORIGINALS = 18;

/** A battle that was really played to its middle, to be copied. */
export interface Original {
  id: number;
  /** As its open step began. */
  battle: Battle;
  /** The captain's, by seat. */
  orders: Order[][];
  /** Whether the first seat has committed, so that the second is the last to. */
  isLast: boolean;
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
  const { scenario, sides } = mustered('fleet-action', SHIPS, number + (number >> 2), 2);
  const fleets = sides.map(
    ({ navy }) =>
      stockContent(2)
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
  const phase = 2 + (Math.floor(number / 3) % 3);
  for (;;) {
    const { view, game } = await look(as(0), BATTLE, id);
    if (view.result) return undefined;
    if (view.step === phase) break;
    await playSeat(as(view.awaited[0] ?? 0), BATTLE, game, async (now, seat, seen) => {
      now.submit(captainInput(seen, seat, 'veteran', now.dice));
    });
  }
  const battle = await decodeState(db, hexBattle, (await db.game.findUniqueOrThrow({ where: { id } })).state);
  if (hexBattle.awaited(battle).length < 2 || battle.ships.filter(isPresent).length < 1.5 * SHIPS) return undefined;
  const orders = [0, 1].map((seat) => captainOrders(hexBattle.view(battle, seat), seat, 'veteran'));
  const isLast = number % 3 === 0;
  if (isLast) {
    await draftOrders(as(0), { id }, (orders[0] ?? []).map(printOrder).join('\n'));
    await commit(as(0), { id }, 'step');
  }
  return { id, battle, orders, isLast };
}

/** In a third of them one seat has committed. Both seats have something to decide, and most ships are still there. */
export async function playOriginals(db: Database, seed: string): Promise<Original[]> {
  const originals: Original[] = [];
  for (let number = 0; originals.length < ORIGINALS; number++) {
    if (number > 10 * ORIGINALS) throw new Error('Too few battles keep most of their ships.');
    const original = number % 3 === originals.length % 3 && (await play(db, seed, number));
    if (original) originals.push(original);
  }
  return originals;
}
