import { type Arm, armsOf } from '../../captain/arms.ts';
import { asDeclared } from '../../captain/planning/declared.ts';
import { REASONS, type Reason } from '../../captain/reasons.ts';
import { boardOf } from '../../rules/board/board.ts';
import { distance } from '../../rules/board/hex.ts';
import { endOf, pathCost } from '../../rules/board/path.ts';
import { bestHitNumber, positionModifiers } from '../../rules/combat/aim.ts';
import { areFriends } from '../../rules/field.ts';
import { isInside, objectivesOf } from '../../rules/scenario.ts';
import type { Contact, Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';

/** Cover is told against this many of the nearest enemies. */
const NEAREST = 3;

/** Nearest first. */
function enemiesOf(view: BattleView, ship: Ship): Contact[] {
  return view.ships
    .filter((other) => other.status === 'active' && !areFriends(view, ship, other))
    .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
}

/** The best hit number of these arms, such as "60% on B3". Wings and pods count only where there is no weapon. */
export function bestShot(seen: BattleView, ship: Ship, arms: Arm[]): string | null {
  const { field: view } = asDeclared(seen, ship.seat);
  const guns = arms.filter(({ means }) => means === 'weapon');
  const aims = (guns.length > 0 ? guns : arms).map(({ aim }) => aim);
  const shots = enemiesOf(view, ship).map((enemy) => ({ enemy, number: bestHitNumber(view, ship, aims, enemy) }));
  const [top] = shots.sort((a, b) => b.number - a.number);
  if (!top?.number) return null;
  const { stern } = positionModifiers(view, ship.at, top.enemy);
  return `${top.number * 10}% on ${top.enemy.id}${stern > 0 ? '’s stern' : ''}`;
}

function shelter(seen: BattleView, ship: Ship): string {
  const { field: view } = asDeclared(seen, ship.seat);
  const { at } = ship;
  const board = boardOf(view);
  const seeing = enemiesOf(view, ship)
    .filter((enemy) => !board.hiddenBy(enemy.at, at))
    .slice(0, NEAREST);
  const screened = seeing.filter((enemy) => board.givesCover(enemy.at, at));
  if (seeing.length === 0) return 'hidden';
  return screened.length === 0 ? 'no cover' : screened.length === seeing.length ? 'in cover' : 'part cover';
}

/**
 * What a path ends in, such as "★ 60% on B3 · in cover · costs 4", if the enemy makes only its public moves. The shot
 * is the ship's best once its weapons are ready. With none, the captain's `reason` says what the move is for.
 */
export function destinationText(view: BattleView, ship: Ship, path: string, reason?: Reason): string {
  const there = { ...ship, ...endOf(ship, path) };
  const scores = objectivesOf(view.scenario).some((area) => isInside(area, there.at));
  const { move } = pathCost(boardOf(view), ship, path);
  return [
    `${scores ? '★ ' : ''}${bestShot(view, there, armsOf(ship)) ?? (reason && !scores ? REASONS[reason] : 'no shot')}`,
    view.scenario.terrain && shelter(view, there),
    move > 0 ? `costs ${move}` : path && `turns to ${there.facing}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
