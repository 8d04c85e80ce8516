import { requireOwner } from '../../../engine/absence/loans.ts';
import { type GameInfo, type GameRef, infoOf, WITH_SEATS } from '../../../engine/game.ts';
import type { Caller, Service } from '../../../engine/service.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { CAMPAIGN } from './kind.ts';

/** Every battle that a war has had, by the number of its meeting. */
export async function battlesOf(service: Service, warId: number): Promise<Map<number | null, GameInfo>> {
  const games = await service.db.game.findMany({
    where: { warId },
    omit: { state: true, settings: true },
    include: WITH_SEATS,
  });
  return new Map(games.map((game) => [game.meeting, infoOf(service, game)]));
}

export async function warInfo(service: Service, id: number): Promise<GameInfo> {
  return infoOf(
    service,
    await service.db.game.findUniqueOrThrow({
      where: { id },
      omit: { state: true, settings: true },
      include: WITH_SEATS,
    }),
  );
}

export function concedeWar(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, CAMPAIGN, ref, async (play, seat) => {
    requireOwner(play.seat(seat), 'concede');
    play.submit({ type: 'concede', seat });
  });
}
