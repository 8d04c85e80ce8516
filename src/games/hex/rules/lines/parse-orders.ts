import { byId, spelling } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { marinesToSend } from '../actions/board.ts';
import { checkOrder } from '../orders/check.ts';
import type { Order, OrderOf } from '../orders/order.ts';
import { checkReady, equipment, readyWeapons } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { type Line, readLines } from './lines.ts';
import { readPath } from './parse-move.ts';
import type { Words } from './words.ts';

/** Each word that begins an action, with an example of what follows it. */
const ACTIONS = {
  move: 'F3 R F2',
  fire: 'WEAPON TARGET, WEAPON TARGET',
  solution: 'WEAPON',
  launch: 'WING TARGET',
  recover: 'WING',
  board: 'TARGET MARINES',
  recrew: 'SHIP HANDS',
  dock: 'HOST',
  hold: '',
  repair: 'ITEM',
  evade: '',
  overload: 'WEAPON',
  mark: 'TARGET',
  flank: '',
  withdraw: '',
  transfer: 'SHIP HANDS',
};
const ACTION_WORDS = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[];

function readShip(words: Words, field: Field): string {
  const ships = field.ships.map(byId);
  // "fire gun at B1" and "dock with A2" read well, unless a ship has such an id.
  words.skip(...['at', 'on', 'to', 'with'].filter((filler) => words.nextIs(filler) && !spelling(filler, ships)));
  return words.shipAmong(field.ships)?.id ?? words.oneOf(ships, 'a ship in this battle', 'unknown-ship');
}

function readTargets(words: Words, field: Field): string[] {
  const targets = [readShip(words, field)];
  while (words.skip('or')) targets.push(readShip(words, field));
  return targets;
}

function readWeapon(words: Words, ship: Ship): string {
  return words.oneOf(ship.design.weapons.map(byId), `a weapon of ${ship.id}`, 'unknown-item');
}

function readWing(words: Words, ship: Ship): string {
  return words.oneOf(ship.design.wings.map(byId), `a wing of ${ship.id}`, 'unknown-item');
}

/** Says what holds up each weapon. */
function nothingReady(ship: Ship): Refusal {
  const causes = ship.design.weapons
    .filter(({ defensive }) => !defensive)
    .map((weapon) => checkReady(ship, weapon)?.message.replace(' Name another weapon.', ''));
  const why = causes.join(' ') || 'It carries none that can be aimed. Give it another action.';
  return new Refusal('no-weapon-ready', `${ship.id} has no weapon that is ready to fire. ${why}`);
}

function readVolleys(words: Words, field: Field, ship: Ship): OrderOf<'fire'>['volleys'] {
  if (words.skip('all')) {
    words.example = `${ship.id} fire all TARGET`;
    const targets = readTargets(words, field);
    const ready = readyWeapons(ship).map(byId);
    if (ready.length > 0) return ready.map((weapon) => ({ weapon, targets }));
    // If the ship may not fire at all, that is the better thing to say.
    const barred = ship.status !== 'active' || ship.dockedTo !== null || typeof field.step !== 'number';
    throw (barred && checkOrder(field, ship.seat, { ship: ship.id, kind: 'fire', volleys: [] })) || nothingReady(ship);
  }
  const volleys: OrderOf<'fire'>['volleys'] = [];
  do {
    const target = spelling(words.next ?? '', field.ships.map(byId));
    if (target && !spelling(target, ship.design.weapons.map(byId))) {
      throw words.misread(`Name a weapon, or "all", before ${target}. A second choice of target follows "or".`);
    }
    volleys.push({ weapon: readWeapon(words, ship), targets: readTargets(words, field) });
  } while (words.next !== undefined);
  return volleys;
}

/** A launch and a recovery may come in either order. */
function readWings(words: Words, field: Field, ship: Ship, first: 'launch' | 'recover'): Order {
  const order: OrderOf<'wings'> = { ship: ship.id, kind: 'wings', launch: null, recover: [] };
  const readLaunch = (): void => {
    order.launch = { wing: readWing(words, ship), targets: readTargets(words, field) };
  };
  if (first === 'launch') readLaunch();
  if (first === 'recover' || words.skip('recover')) {
    do order.recover.push(readWing(words, ship));
    while (words.skip('recover') || (words.next !== undefined && !words.nextIs('launch')));
  }
  if (!order.launch && words.skip('launch')) readLaunch();
  if (words.nextIs('launch')) throw words.misread('A ship launches one wing in a phase.');
  return order;
}

function readOrder(words: Words, field: Field, seat: number): Order {
  const sheet = words.ownShip(field, seat);
  const ship = sheet.id;
  words.example = `${ship} move F3 R F2`;
  const kind = words.oneOf(ACTION_WORDS, 'an action');
  words.example = `${ship} ${kind} ${ACTIONS[kind]}`.trim();
  switch (kind) {
    case 'hold':
    case 'evade':
    case 'flank':
    case 'withdraw':
      return { ship, kind };
    case 'move': {
      const path = readPath(words, field, sheet);
      return { ship, kind, path, dock: words.skip('dock') ? readShip(words, field) : null };
    }
    case 'dock':
      return { ship, kind: 'move', path: '', dock: readShip(words, field) };
    case 'fire':
      return { ship, kind, volleys: readVolleys(words, field, sheet) };
    case 'solution':
    case 'overload':
      return { ship, kind, weapon: readWeapon(words, sheet) };
    case 'launch':
    case 'recover':
      return readWings(words, field, sheet, kind);
    case 'board': {
      const targets = readTargets(words, field);
      const most = marinesToSend(sheet);
      return { ship, kind, targets, marines: words.next === undefined ? most : words.count('a number of marines') };
    }
    case 'recrew':
    case 'transfer':
      return { ship, kind, target: readShip(words, field), hands: words.count('a number of hands') };
    case 'repair': {
      const items = ['hull', ...equipment(sheet.design)];
      return { ship, kind, item: words.oneOf(items, `a part of ${ship}`, 'unknown-item') };
    }
    case 'mark':
      return { ship, kind, target: readShip(words, field) };
  }
}

/** Reads a seat's order lines. Whether an order is legal is for `checkOrder` to say. */
export function parseOrders(field: Field, seat: number, text: string): (Line & { order: Order | Refusal })[] {
  const lines = readLines(text, (words) => readOrder(words, field, seat));
  return lines.map(({ value: order, ...line }) => ({ ...line, order }));
}
