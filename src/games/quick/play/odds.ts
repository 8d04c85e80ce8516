import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { seededDice } from '../../../lib/dice/seeded.ts';
import { counted } from '../../../lib/wording.ts';
import { yieldToOthers } from '../../../lib/work-queue.ts';
import type { Force } from '../rules/fleet.ts';
import { type Tally, tally } from '../rules/odds.ts';

export const MOST_BATTLES = 100_000;
export const LONGEST_RUN_MS = 30_000;
const REPORT_MS = 2000;
/** Ships in a batch, over all its battles. */
const BATCH = 300;

const running = new Set<Caller>();

function requireFree({ service, serverId, userId }: Caller): void {
  const most = service.limits.odds;
  if ([...running].filter((each) => each.userId === userId).length >= most.user)
    throw new Refused('odds-running', 'Your last odds are still being worked out. Ask again once they are shown.');
  if ([...running].filter((each) => each.serverId === serverId).length >= most.server)
    throw new Refused(
      'odds-running',
      `This server has reached the limit of ${counted(most.server, 'run')} of odds at once. Try again in half a minute.`,
    );
}

export const playedIn = ({ wins, draws }: Tally): number => wins[0] + wins[1] + draws;

/** Plays that many battles, or as many as there is time for. A long run calls `report` as it goes. */
export async function playOdds(
  caller: Caller,
  forces: [Force, Force],
  battles: number,
  report: (soFar: Tally) => Promise<void>,
): Promise<Tally> {
  requireFree(caller);
  running.add(caller);
  try {
    const now = (): number => caller.service.now().getTime();
    const dice = seededDice(caller.interactionId);
    const batch = Math.ceil(BATCH / (forces[0].ships.length + forces[1].ships.length));
    const started = now();
    let reported = started;
    let total: Tally = { wins: [0, 0], draws: 0 };
    do {
      if (now() - reported >= REPORT_MS) {
        await report(total);
        reported = now();
      }
      await yieldToOthers();
      total = tally(forces, Math.min(batch, battles - playedIn(total)), dice, total);
    } while (playedIn(total) < battles && now() - started < LONGEST_RUN_MS);
    return total;
  } finally {
    running.delete(caller);
  }
}
