import { requireOwner } from '../../../engine/absence/loans.ts';
import { type GameInfo, type GameRef, infoOf, WITH_SEATS } from '../../../engine/game.ts';
import type { Caller } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { CAMPAIGN } from './kind.ts';

/** Every battle that a war has had, by the number of its meeting. */
export async function battlesOf(db: Transaction, warId: number): Promise<Map<number | null, GameInfo>> {
  const games = await db.game.findMany({
    where: { warId },
    omit: { state: true, settings: true },
    include: WITH_SEATS,
  });
  return new Map(games.map((game) => [game.meeting, infoOf(game)]));
}

export async function warInfo(db: Transaction, id: number): Promise<GameInfo> {
  return infoOf(
    await db.game.findUniqueOrThrow({ where: { id }, omit: { state: true, settings: true }, include: WITH_SEATS }),
  );
}

export function concedeWar(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, CAMPAIGN, ref, async (play, seat) => {
    requireOwner(play.seat(seat), 'concede');
    play.submit({ type: 'concede', seat });
  });
}
