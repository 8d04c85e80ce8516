import type { GameRef } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Service } from '../service.ts';
import { stepOpenAt } from '../store/games/log.ts';

/** A command names no step, as a control does. Its `work` is for the one that was open when it arrived. */
export async function asSent<Value>(
  { service, arrivedAt }: { service: Service; arrivedAt: Date },
  { id }: GameRef,
  work: (ref: GameRef) => Promise<Value>,
): Promise<Value> {
  const step = await stepOpenAt(service.db, id, arrivedAt, service.now());
  return work({ id, step }).catch((error: unknown) => {
    if (!(error instanceof Refused && error.code === 'stale')) throw error;
    throw new Refused('stale', 'The step ended just as you sent that, so nothing was changed.', id);
  });
}
