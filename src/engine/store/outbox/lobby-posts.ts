import { NEWS_FORMAT, type News } from '../../outbox/news.ts';
import type { Service } from '../../service.ts';

/** A sent post that has a lobby's buttons. */
export interface LobbyPost {
  id: number;
  number: number;
  news: News;
  channelId: string;
  messageId: string;
}

/** Notes where a post's lobby buttons are or, with null, that they have gone. */
export async function setLobbyIn({ db }: Service, id: number, lobbyIn: string | null): Promise<void> {
  await db.post.updateMany({ where: { id }, data: { lobbyIn } });
}

export async function lobbyPosts({ db }: Service, gameId: number): Promise<LobbyPost[]> {
  const rows = await db.post.findMany({ where: { gameId, lobbyIn: { not: null } }, orderBy: { number: 'asc' } });
  return rows.flatMap(({ id, number, news, lobbyIn, messageId }) =>
    lobbyIn && messageId ? { id, number, news: NEWS_FORMAT.decode(news), channelId: lobbyIn, messageId } : [],
  );
}
