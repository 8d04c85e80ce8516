import { eventLines } from '../../render/campaign/events.ts';
import { CAMPAIGN } from '../../service/campaign/kind.ts';
import type { GameInfo } from '../../service/game.ts';
import { passage } from '../../service/look.ts';
import type { KindNews } from '../../service/news.ts';
import type { Service } from '../../service/service.ts';
import { buttons } from '../control.ts';
import { lines, type Message } from '../message.ts';
import { holders, pledgeText, waitingFor } from '../seats.ts';
import { lobbyPost, ordersButton } from './lobby.ts';

export async function warPost(service: Service, game: GameInfo, news: KindNews): Promise<Message> {
  if (news.type !== 'played') return lobbyPost(service, game, news);
  const { view, resolved, since } = await passage(service, CAMPAIGN, game.id, news);
  const heading = news.from === 0 ? '## The war begins' : `## ${CAMPAIGN.rules.stepName(view)}`;
  return {
    text: lines(resolved && heading, waitingFor(game, news.awaited), news.from === 0 && pledgeText(game)),
    body: eventLines(view, [...(resolved ?? []), ...since]),
    rows: [buttons(ordersButton(game.id))],
    ping: holders(game, news.called),
  };
}
