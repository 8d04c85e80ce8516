import type { Service } from '../service.ts';
import { DAY_MS } from './clock.ts';

const BEAT_MS = 10_000;
/** A longer silence than this was an outage. */
const SILENCE_MS = 30_000;

/**
 * Records that the bot is up. If it has been down, every deadline, reminder and notice moves on by that long, so none
 * falls due for the outage and they keep their spacing. Gives the time that was handed back.
 */
export async function beat({ db, now }: Service): Promise<number> {
  const at = now().getTime();
  const last = await db.pulse.findUnique({ where: { id: 1 } });
  if (!last) {
    await db.pulse.upsert({ where: { id: 1 }, create: { id: 1, at }, update: {} });
    return 0;
  }
  const silence = at - last.at;
  if (silence < BEAT_MS) return 0;
  return db.$transaction(async (tx) => {
    // Of several processes, one hands the time back.
    const { count } = await tx.pulse.updateMany({ where: last, data: { at } });
    await tx.handled.deleteMany({ where: { at: { lt: new Date(at - DAY_MS) } } });
    if (count === 0 || silence <= SILENCE_MS) return 0;
    const later = { increment: silence };
    await tx.game.updateMany({ where: { dueAt: { not: null } }, data: { dueAt: later, resumeAt: later } });
    await tx.seat.updateMany({
      where: { game: { status: 'playing' } },
      data: { dueAt: later, remindAt: later, noticeAt: later, returnAt: later },
    });
    return silence;
  });
}
