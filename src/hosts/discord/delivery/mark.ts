import type { Delivery } from '../../../engine/store/outbox/outbox.ts';

/** Ends every post, so that one whose send is in doubt can be found. */
export function markOf({ game, number }: Pick<Delivery, 'game' | 'number'>): string {
  return `-# Game ${game.id} · post ${number}`;
}
