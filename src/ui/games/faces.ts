import type { GameRef } from '../../engine/game.ts';
import { isTableNews, type KindNews } from '../../engine/outbox/news.ts';
import type { Scene } from '../../engine/records/page.ts';
import type { Service } from '../../engine/service.ts';
import { claimPings } from '../../engine/store/outbox/notices.ts';
import type { Delivery } from '../../engine/store/outbox/outbox.ts';
import { asPartOfWar, meetingPost } from '../../games/campaign/screens/battle-posts.ts';
import { warPanel } from '../../games/campaign/screens/panel.ts';
import { warPost } from '../../games/campaign/screens/posts.ts';
import { unfoggedWar } from '../../games/campaign/screens/unfogged.ts';
import { warGalleries, warSlides } from '../../games/campaign/text/chronicle.ts';
import { ordersPanel } from '../../games/hex/screens/orders/controls.ts';
import { battlePost } from '../../games/hex/screens/posts.ts';
import { unfoggedBattle } from '../../games/hex/screens/unfogged.ts';
import { battleSlides } from '../../games/hex/text/slides.ts';
import { choicePanel } from '../../games/quick/screens/panel.ts';
import { quickPost } from '../../games/quick/screens/posts.ts';
import { unfoggedQuick } from '../../games/quick/screens/unfogged.ts';
import { quickSlides } from '../../games/quick/text/slides.ts';
import { drawingFor } from '../canvas/queue.ts';
import type { Context } from '../context.ts';
import type { Message } from '../message.ts';
import { battleScene, type Depiction, quickScene, warScene } from '../records/scenes.ts';
import type { Gallery } from '../replay/page.ts';
import type { Frames, Slide } from '../replay/slide.ts';
import { tablePost } from './game-posts.ts';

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
