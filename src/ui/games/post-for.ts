import { infoOf } from '../../engine/game.ts';
import { isTableNews, type KindNews, type News } from '../../engine/outbox/news.ts';
import type { Service } from '../../engine/service.ts';
import { readParent } from '../../engine/store/games/children.ts';
import { claimPings } from '../../engine/store/outbox/notices.ts';
import type { Delivery } from '../../engine/store/outbox/outbox.ts';
import { drawingFor } from '../canvas/queue.ts';
import { resultPost, voidedPost } from '../club/result-posts.ts';
import type { Message } from '../message.ts';
import { tablePost } from './game-posts.ts';
import { bringsText, toldToWaiting } from './lobby-posts.ts';
import { screensOf } from './module.ts';

async function kindPost(service: Service, game: Delivery['game'], news: KindNews): Promise<Message> {
  const post = (): Promise<Message> => screensOf(game).post(service, game, news);
  if (news.type === 'left' && news.how === 'declined') return toldToWaiting(game, await post());
  const asChild = game.parent && screensOf(game.parent).children;
  if (!game.parent || !asChild) return post();
  const parent = infoOf(service, await readParent(service.db, game.parent));
  if (news.type === 'opened') return asChild.opened(parent, game);
  return asChild.amend ? asChild.amend(parent, game, await post()) : post();
}

async function postOf(service: Service, game: Delivery['game'], news: News): Promise<Message> {
  if (news.type === 'result') return resultPost(service, game, news);
  if (news.type === 'voided') return voidedPost(game, news);
  return isTableNews(news)
    ? tablePost(game, news)
    : drawingFor({ serverId: game.serverId }, () => kindPost(service, game, news));
}

/** The public post for an item of news. It pings only those who want that now. */
export async function postFor(service: Service, { game, news }: Delivery): Promise<Message> {
  const message = await postOf(service, game, news);
  return { ...message, ping: await claimPings(service, game.id, message.ping ?? []) };
}

/** A lobby's earlier post, as it should read now. Of a player's joining, only the fact stays. */
export async function revisedPost(service: Service, game: Delivery['game'], news: News): Promise<Message> {
  if (news.type === 'joined') return { text: bringsText(game, news) };
  return { ...(await postOf(service, game, news)), ping: [] };
}
