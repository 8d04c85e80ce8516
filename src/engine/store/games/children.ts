import { type GameInfo, type GameRow, infoOf } from '../../game.ts';
import type { Service } from '../../service.ts';
import type { Transaction } from '../database.ts';
import { type Game, type GameHead, HEAD, WITH_SEATS } from './rows.ts';

type Placed = { parentId: number; childKey: number };

/** The children that are under way or have one of these keys, in the order in which games are locked. */
export async function liveChildren(db: Transaction, parentId: number, keys: number[]): Promise<(GameHead & Placed)[]> {
  const where = { parentId, OR: [{ status: 'playing' }, { childKey: { in: keys } }] };
  return (await db.game.findMany({ where, ...HEAD, orderBy: { id: 'asc' } })) as (GameHead & Placed)[];
}

/** Every child that a game has had, by its key. */
export async function childrenOf(service: Service, parentId: number): Promise<Map<number | null, GameInfo>> {
  const games = await service.db.game.findMany({ where: { parentId }, ...HEAD });
  return new Map(games.map((game) => [game.childKey, infoOf(service, game)]));
}

export async function finishedChild(db: Transaction, id: number): Promise<(Game & Placed) | null> {
  const game = await db.game.findFirst({ where: { id, status: 'over', parentId: { not: null } } });
  return game as (Game & Placed) | null;
}

/** With no lock, since a child never locks its parent. */
export function readParent(db: Transaction, { id }: { id: number }): Promise<GameRow> {
  return db.game.findFirstOrThrow({ where: { id }, include: WITH_SEATS });
}
