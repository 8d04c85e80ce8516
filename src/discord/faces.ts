import { warGalleries, warSlides } from '../render/campaign/chronicle.ts';
import { drawingFor } from '../render/map/queue.ts';
import { battleSlides } from '../render/replay/battle.ts';
import type { Gallery } from '../render/replay/page.ts';
import { quickSlides } from '../render/replay/quick.ts';
import type { Frames, Slide } from '../render/replay/slide.ts';
import type { GameRef } from '../service/game.ts';
import { isTableNews, type KindNews } from '../service/news.ts';
import type { Delivery } from '../service/outbox.ts';
import type { Scene } from '../service/record/page.ts';
import type { Service } from '../service/service.ts';
import { claimPings } from '../service/time/notices.ts';
import { ordersPanel } from './battle/orders/controls.ts';
import { battlePost } from './battle/posts.ts';
import { unfoggedBattle } from './battle/unfogged.ts';
import { asPartOfWar, meetingPost } from './campaign/battle-posts.ts';
import { warPanel } from './campaign/panel.ts';
import { warPost } from './campaign/posts.ts';
import { unfoggedWar } from './campaign/unfogged.ts';
import type { Context } from './context.ts';
import { tablePost } from './game-posts.ts';
import type { Message } from './message.ts';
import { choicePanel } from './quick/panel.ts';
import { quickPost } from './quick/posts.ts';
import { unfoggedQuick } from './quick/unfogged.ts';
import { battleScene, type Depiction, quickScene, warScene } from './record/scenes.ts';

/** How a kind of game shows itself in Discord. */
interface Face {
  post(service: Service, game: Delivery['game'], news: KindNews): Promise<Message>;
  /** Where a player does what the game is waiting for. */
  panel(context: Context, ref: GameRef): Promise<Message>;
  /** The picture, every sheet and every committed order, from its own kind's view for `all`. */
  unfogged(view: unknown, foreseen?: unknown[]): Promise<Message>;
  /** The picture and report of a step, for the log. */
  scene(scene: Scene): Promise<Depiction>;
  /** A finished game's replay. */
  slides(frames: Frames<unknown, unknown>): Slide[];
  /** What its web page shows under the steps. */
  galleries?(frames: Frames<unknown, unknown>): Gallery[];
}

const FACES: Record<string, Face> = {
  battle: { post: battlePost, panel: ordersPanel, slides: battleSlides, unfogged: unfoggedBattle, scene: battleScene },
  campaign: {
    post: warPost,
    panel: warPanel,
    slides: warSlides,
    galleries: warGalleries,
    unfogged: unfoggedWar,
    scene: warScene,
  },
  quick: { post: quickPost, panel: choicePanel, slides: quickSlides, unfogged: unfoggedQuick, scene: quickScene },
};

export function faceOf({ kind }: { kind: string }): Face {
  const face = FACES[kind];
  if (face) return face;
  throw new Error(`A game of kind ${kind} cannot be shown`);
}

async function kindPost(service: Service, game: Delivery['game'], news: KindNews): Promise<Message> {
  if (game.warId !== null && news.type === 'opened') return meetingPost(service, game, game.warId);
  const post = await faceOf(game).post(service, game, news);
  return game.warId === null ? post : asPartOfWar(game, post);
}

/** The public post for an item of news. It pings only those who want that now. */
export async function postFor(service: Service, { game, news }: Delivery): Promise<Message> {
  const message = isTableNews(news)
    ? tablePost(game, news)
    : await drawingFor({ serverId: game.serverId }, () => kindPost(service, game, news));
  return { ...message, ping: await claimPings(service, game.id, message.ping ?? []) };
}
