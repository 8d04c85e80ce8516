import type { Resolution } from '../steps/resolution.ts';
import { hands } from './equipment.ts';
import type { Ship } from './ship.ts';

/** Returns how many died. */
export function killCrew(ship: Ship, count: number, first: 'hands' | 'marines'): number {
  const dead = Math.min(count, ship.crew);
  ship.marines -= first === 'marines' ? Math.min(dead, ship.marines) : Math.max(0, dead - hands(ship));
  ship.crew -= dead;
  return dead;
}

/** The most hands that could cross now. A giver keeps its minimum crew. */
export function handsToSpare(giver: Ship, receiver: Ship): number {
  if (!giver.design.crew || !receiver.design.crew || giver.hull === 0 || receiver.hull === 0) return 0;
  const room = receiver.design.crew.total - receiver.crew;
  return Math.max(0, Math.min(hands(giver), giver.crew - giver.design.crew.minimum, room));
}

export function moveHands(now: Resolution, giver: Ship, receiver: Ship, ordered: number): void {
  const moved = Math.min(ordered, handsToSpare(giver, receiver));
  giver.crew -= moved;
  receiver.crew += moved;
  now.events.push({ type: 'crew-moved', ship: giver.id, target: receiver.id, hands: moved });
}
