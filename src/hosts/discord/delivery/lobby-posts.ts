import { type APIMessage, ComponentType } from 'discord.js';
import type { Service } from '../../../engine/service.ts';
import { lobbyPosts, setLobbyIn } from '../../../engine/store/outbox/lobby-posts.ts';
import type { Delivery } from '../../../engine/store/outbox/outbox.ts';
import { revisedPost } from '../../../ui/games/post-for.ts';
import { sendAnyhow } from '../../../ui/without-files.ts';
import { type Channels, isRefusal } from './channels.ts';
import { markOf } from './mark.ts';

/** A stale button is only refused, so an edit that keeps failing does not hold up the game's posts. */
const TRIES = 3;

/** Once a post has changed a lobby, edits the earlier ones, so that no button offers what can no longer be done. */
export async function keepLobbyPosts(
  service: Service,
  channels: Channels,
  { id, game, news, attempts }: Delivery,
  posted: APIMessage,
): Promise<void> {
  const isOpen = game.status === 'lobby';
  const isChange = ['joined', 'left', 'expired'].includes(news.type) || (news.type === 'played' && news.from === 0);
  for (const post of isChange ? await lobbyPosts(service, game.id) : []) {
    // The opening post follows the lobby to its end. Any other gives up its buttons to the next.
    const lasts = isOpen && post.news.type === 'opened';
    if (lasts && news.type === 'joined' && news.free > 0) continue;
    try {
      const message = await revisedPost(service, game, post.news);
      const footer = markOf({ game, number: post.number });
      await sendAnyhow({ ...message, footer }, channels.client, (payload) =>
        channels.edit(post.channelId, post.messageId, payload),
      );
    } catch (error) {
      if (!isRefusal(error) && attempts < TRIES) throw error;
    }
    if (!lasts) await setLobbyIn(service, post.id, null);
  }
  const hasButtons = posted.components?.some(({ type }) => type === ComponentType.ActionRow);
  if (hasButtons && (news.type === 'opened' || news.type === 'joined'))
    await setLobbyIn(service, id, posted.channel_id);
}
