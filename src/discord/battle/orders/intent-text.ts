import type { Intent } from '../../../captain/planning/intents.ts';
import { readyWeapons } from '../../../rules/battle/equipment.ts';
import { shipOf } from '../../../rules/battle/field.ts';
import { printAction } from '../../../rules/battle/lines/print-order.ts';
import type { Order, OrderOf } from '../../../rules/battle/order.ts';
import { follow, pathCost } from '../../../rules/battle/path.ts';
import type { Contact, Ship } from '../../../rules/battle/ship.ts';
import type { BattleView } from '../../../rules/battle/state.ts';
import { likelyTarget, strikesOf } from '../../../rules/battle/strikes.ts';
import { counted } from '../../../rules/battle/wording.ts';
import { hexName } from '../../../rules/hex/hex.ts';
import { briefOdds } from '../odds-text.ts';

// Orders in plain words. Nothing here is escaped.

function attack(view: BattleView, ship: Ship, order: Order): string | null {
  const strikes = strikesOf(view, ship, order);
  const [first] = strikes;
  if (!first) return null;
  const aimed = strikes.map((strike) => likelyTarget(view, ship, strike));
  const target = aimed.find((each) => each !== undefined) ?? shipOf(view, first.targets[0] ?? '');
  const others = new Set(aimed.flatMap((each) => (each && each !== target ? each.id : [])));
  const atTarget = strikes.filter((_, index) => (aimed[index] ?? target) === target);
  const odds = briefOdds(view, ship, atTarget, target);
  if (first.means === 'boarding') return `Board ${target.id}: ${odds}`;
  if (first.means === 'wing') return `Launch ${first.item} at ${target.id}: ${odds}`;
  const all = strikes.length > 1 && strikes.length === readyWeapons(ship).length;
  const what = all ? 'all' : strikes.map(({ item }) => item).join(', ');
  return `Fire ${what} at ${target.id}: ${odds}${others.size > 0 ? `; also at ${[...others].join(', ')}` : ''}`;
}

export function movement(ship: Contact, { path, dock }: OrderOf<'move'>): string {
  if (dock) return `Dock with ${dock}`;
  const { at, facing } = follow(ship, path).at(-1) ?? ship;
  return pathCost(path).move > 0 ? `Move to ${hexName(at)}, facing ${facing}` : `Turn to face ${facing}`;
}

export function inWords(view: BattleView, ship: Ship, order: Order): string {
  switch (order.kind) {
    case 'move':
      return movement(ship, order);
    case 'fire':
    case 'board':
      return attack(view, ship, order) ?? '';
    case 'wings': {
      const { launch, recover } = order;
      const sortie = launch && (attack(view, ship, order) ?? `Guard ${launch.targets[0]} with ${launch.wing}`);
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
      return 'Order flank speed';
    case 'withdraw':
      return 'Withdraw from the battle';
    case 'hold':
      return 'Hold';
  }
}

export function intentText(
  view: BattleView,
  ship: Ship,
  { order, purpose }: Intent,
): { label: string; description?: string } {
  const words = inWords(view, ship, order);
  if (order.kind === 'fire') return { label: words, description: printAction(order) };
  if (order.kind !== 'move' || order.dock) return { label: words };
  const left = `${counted(ship.move - pathCost(order.path).move, 'move point')} left`;
  return purpose
    ? { label: purpose, description: `${words} · ${left}` }
    : { label: words, description: `${printAction(order)} · ${left}` };
}
