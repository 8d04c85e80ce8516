import { isTableNews, type KindNews } from '../../engine/outbox/news.ts';
import type { Service } from '../../engine/service.ts';
import { claimPings } from '../../engine/store/outbox/notices.ts';
import type { Delivery } from '../../engine/store/outbox/outbox.ts';
// biome-ignore lint/plugin: a battle still reaches its campaign directly.
import { asPartOfWar, meetingPost } from '../../games/campaign/screens/battle-posts.ts';
import { drawingFor } from '../canvas/queue.ts';
import type { Message } from '../message.ts';
import { tablePost } from './game-posts.ts';
import { screensOf } from './module.ts';

async function kindPost(service: Service, game: Delivery['game'], news: KindNews): Promise<Message> {
  if (game.warId !== null && news.type === 'opened') return meetingPost(service, game, game.warId);
  const post = await screensOf(game).post(service, game, news);
  return game.warId === null ? post : asPartOfWar(game, post);
}

/** The public post for an item of news. It pings only those who want that now. */
export async function postFor(service: Service, { game, news }: Delivery): Promise<Message> {
  const message = isTableNews(news)
    ? tablePost(game, news)
    : await drawingFor({ serverId: game.serverId }, () => kindPost(service, game, news));
  return { ...message, ping: await claimPings(service, game.id, message.ping ?? []) };
}
