import { grouped } from '../../../../lib/grouped.ts';
import { counted } from '../../../../lib/wording.ts';
import { asDeclared } from '../../captain/planning/declared.ts';
import type { Intent } from '../../captain/planning/intents.ts';
import { OBSTACLES } from '../../captain/planning/warnings.ts';
import { boardOf } from '../../rules/board/board.ts';
import { hexName } from '../../rules/board/hex.ts';
import { endOf, pathCost } from '../../rules/board/path.ts';
import { hitNumber, obstacle } from '../../rules/combat/aim.ts';
import { likelyTarget, type Strike, strikesOf } from '../../rules/combat/strikes.ts';
import { areFriends, shipOf } from '../../rules/field.ts';
import { printAction } from '../../rules/lines/print-order.ts';
import type { Order, OrderOf } from '../../rules/orders/order.ts';
import { readyWeapons } from '../../rules/ships/equipment.ts';
import type { Contact, Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { briefOdds } from '../odds-text.ts';

// Orders in plain words. Nothing here is escaped.

export const MORE_ORDERS = 'More orders and targets…';

/** The most that Discord shows of a menu's label. */
const LABEL_LIMIT = 100;

const anyOf = ({ targets }: { targets: readonly string[] }): string => targets.join(' or ');

function namedIn(strikes: Strike[]): string[] {
  return [...new Set(strikes.flatMap(({ targets }) => targets))];
}

/** What goes at whom, with every target that it may fall back on. */
function aims(ship: Ship, strikes: Strike[]): string {
  const [first] = strikes;
  if (first?.means === 'boarding') return `Board ${anyOf(first)} with ${counted(first.sent, 'marine')}`;
  if (first?.means === 'wing') return `Launch ${first.item} at ${anyOf(first)}`;
  const volleys = [...grouped(strikes, anyOf)].map(([targets, together]) => {
    const all = together.length > 1 && together.length === readyWeapons(ship).length;
    return `${all ? 'all' : together.map(({ item }) => item).join(', ')} at ${targets}`;
  });
  return `Fire ${volleys.join('; ')}`;
}

/** The odds against each ship that would be hit if the enemy made only its public moves. */
function prospects(seen: BattleView, ship: Ship, strikes: Strike[]): string {
  const { field: view, moved } = asDeclared(seen, ship.seat);
  const made = strikes.filter((strike) => likelyTarget(view, ship, strike));
  const byTarget = grouped(
    made.length > 0 ? made : strikes.slice(0, 1),
    (strike) => likelyTarget(view, ship, strike) ?? shipOf(view, strike.targets[0] ?? ''),
  );
  const several = namedIn(strikes).length > 1;
  return [...byTarget]
    .map(
      ([target, together]) =>
        `${several ? `${target.id} ` : ''}${briefOdds(view, ship, together, target, moved(target.id))}`,
    )
    .join('; ');
}

function attack(view: BattleView, ship: Ship, order: Order): string | null {
  const strikes = strikesOf(view, ship, order);
  return strikes.length > 0 ? `${aims(ship, strikes)}: ${prospects(view, ship, strikes)}` : null;
}

export function movement(ship: Contact, { path, dock }: OrderOf<'move'>): string {
  if (path === '') return `Dock with ${dock}`;
  const { at, facing } = endOf(ship, path);
  const moved = path.includes('F') ? `Move to ${hexName(at)}, facing ${facing}` : `Turn to face ${facing}`;
  return dock ? `${moved}, and dock with ${dock}` : moved;
}

/** An attack whose words would be cut short. Its label still names every target, and any recovery. */
function abridged(view: BattleView, ship: Ship, order: Order): { label: string; description: string } {
  const strikes = strikesOf(view, ship, order);
  const label = `${aims(ship, strikes)}${order.kind === 'wings' && order.recover.length > 0 ? ', and recover' : ''}`;
  if (order.kind === 'wings') return { label, description: printAction(order) };
  if (label.length <= LABEL_LIMIT) return { label, description: prospects(view, ship, strikes) };
  const summary = `Fire ${counted(strikes.length, 'weapon')} among ${namedIn(strikes).join(', ')}`;
  return { label: summary, description: printAction(order) };
}

/** An order with the odds of its attack, if it has one. */
export function inWords(view: BattleView, ship: Ship, order: Order): string {
  const odds = attack(view, ship, order);
  if (!odds) return declared(view, order);
  return order.kind === 'wings' && order.recover.length > 0 ? `${odds}. Recover ${order.recover.join(', ')}` : odds;
}

/** All that an order says. It needs no sheet, so it serves for an enemy's too. */
export function declared(view: BattleView, order: Order): string {
  const ship = shipOf(view, order.ship);
  switch (order.kind) {
    case 'move':
      return movement(ship, order);
    case 'fire': {
      const volleys = [...grouped(order.volleys, anyOf)];
      return `Fire ${volleys.map(([at, alike]) => `${alike.map(({ weapon }) => weapon).join(', ')} at ${at}`).join('; ')}`;
    }
    case 'board':
      return `Board ${anyOf(order)} with ${counted(order.marines, 'marine')}`;
    case 'wings': {
      const { launch, recover } = order;
      const guards = launch?.targets.some((id) => areFriends(view, ship, shipOf(view, id)));
      const sortie =
        launch &&
        (guards ? `Guard ${launch.targets[0]} with ${launch.wing}` : `Launch ${launch.wing} at ${anyOf(launch)}`);
      return [sortie, recover.length > 0 && `Recover ${recover.join(', ')}`].filter(Boolean).join('. ');
    }
    case 'solution':
      return `Solution for ${order.weapon}`;
    case 'overload':
      return `Overload ${order.weapon}, to charge it at once`;
    case 'repair':
      return `Repair ${order.item}`;
    case 'mark':
      return `Mark ${order.target} for the fleet`;
    case 'recrew':
    case 'transfer':
      return `Send ${counted(order.hands, 'hand')} to ${order.target}`;
    case 'evade':
      return 'Evade';
    case 'flank':
      return 'Flank speed for the fleet';
    case 'withdraw':
      return 'Withdraw from the battle';
    case 'hold':
      return 'Hold';
  }
}

/** An order in a few words, for a list on a phone. An attack names every target, with the chance of its best shot. */
export function inBrief(seen: BattleView, ship: Ship, order: Order): string {
  if (order.kind === 'move' && !order.dock)
    return movement(ship, order).replace(', facing', '').replace('Move to', 'To');
  const strikes = strikesOf(seen, ship, order);
  const [first] = strikes;
  if (!first) return inWords(seen, ship, order);
  const { field: view, moved } = asDeclared(seen, ship.seat);
  const numbers = strikes.flatMap((strike) => {
    const target = likelyTarget(view, ship, strike);
    return target ? hitNumber(view, ship, strike.aim, target, moved(target.id)) : [];
  });
  const why = obstacle(view, ship, first.aim, shipOf(view, first.targets[0] ?? '')) ?? 'gone';
  const chance = numbers.length > 0 ? `${Math.max(...numbers) * 10}%` : `${OBSTACLES[why]} now`;
  const what =
    order.kind === 'fire' && (strikes.length > 1 || readyWeapons(ship).length === 1)
      ? `Fire at ${namedIn(strikes).join('/')}`
      : aims(ship, strikes).replaceAll(' or ', '/');
  return `${what}: ${chance}${order.kind === 'wings' && order.recover.length > 0 ? ', and recover' : ''}`;
}

/** What an action is for, where its name does not say. */
export function effectOf({ numbers }: BattleView, { kind }: Order): string | undefined {
  if (kind === 'evade') return `−${numbers.evadePenalty * 10}% to hit it for ${counted(numbers.effectPhases, 'phase')}`;
  return kind === 'solution' ? 'the ship’s computers aim its next shot' : undefined;
}

export function intentText(
  view: BattleView,
  ship: Ship,
  { order, purpose }: Intent,
): { label: string; description?: string } {
  const words = inWords(view, ship, order);
  if (words.length > LABEL_LIMIT && strikesOf(view, ship, order).length > 0) return abridged(view, ship, order);
  if (order.kind === 'fire' && order.volleys.length > 1) return { label: words, description: printAction(order) };
  if (order.kind !== 'move' || order.dock) return { label: words, description: effectOf(view, order) };
  const left = `${counted(ship.move - pathCost(boardOf(view), ship, order.path).move, 'move point')} left`;
  return purpose
    ? { label: purpose, description: `${words} · ${left}` }
    : { label: words, description: `${printAction(order)} · ${left}` };
}
