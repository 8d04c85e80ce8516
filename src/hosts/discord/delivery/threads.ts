import { type APIMessage, RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { GameInfo } from '../../../engine/game.ts';
import type { News } from '../../../engine/outbox/news.ts';
import type { Service } from '../../../engine/service.ts';
import type { Delivery } from '../../../engine/store/outbox/outbox.ts';
import { archiveLater, markArchived, nextArchival, setThread } from '../../../engine/store/outbox/threads.ts';
import { holders } from '../../../ui/games/seats.ts';
import { clip } from '../../../ui/message.ts';
import type { Channels } from './channels.ts';
import { keepTeamThreads } from './team-threads.ts';
import { attempt, LONGEST_IDLE, type Means } from './thread-work.ts';

/** The player has left the server, or the channel is no thread after all. */
const NO_MATTER = [Code.UnknownMember, Code.CannotExecuteActionOnThisChannelType];

/** A thread that is started on a message has the message's id. */
async function startThread(means: Means, game: GameInfo, { id, channel_id, thread }: APIMessage): Promise<boolean> {
  const body = { name: clip(`${game.id} · ${game.name}`, 100), ...LONGEST_IDLE };
  const start = () => means.channels.api.post(Routes.threads(channel_id, id), { body });
  const started = !!thread || (await attempt(means, 'start a thread', start, Code.ThreadAlreadyCreatedForMessage));
  if (started) await setThread(means.service, game.id, channel_id, id);
  return started;
}

/** The seats whose players may not be in the thread yet. Some kinds of game tell of no joining, so the start counts too. */
function arrivals({ seats }: GameInfo, news: News): number[] {
  if (news.type === 'joined' || news.type === 'seat') return [news.seat];
  const isFirst = news.type === 'opened' || news.type === 'moved' || (news.type === 'played' && news.from === 0);
  return isFirst ? seats.map(({ seat }) => seat) : [];
}

/** What a game's threads need once a post has arrived. It is all done again if the post is, and comes to the same. */
export async function keepThreads(
  service: Service,
  channels: Channels,
  { game, seats, news }: Delivery,
  posted: APIMessage,
  log: Logger,
): Promise<void> {
  const means = { service, channels, log: log.child({ game: game.id }) };
  const wantsThread = news.type === 'opened' && news.thread && posted.channel_id === game.channelId;
  const home = wantsThread && (await startThread(means, game, posted)) ? posted.id : posted.channel_id;
  const players = holders(game, arrivals(game, news));
  if (channels.mayBeThread(home))
    for (const userId of players)
      await attempt(
        means,
        'add a player to a thread',
        () => channels.api.put(Routes.threadMembers(home, userId)),
        ...NO_MATTER,
      );
  if (game.status === 'playing') await keepTeamThreads(means, game, seats, posted);
  if (game.status === 'over') await archiveLater(service, game.id);
}

/** Archives the threads of games that ended a while ago, for as long as `goesOn`. */
export async function archiveFinished(means: Means, goesOn: () => boolean): Promise<void> {
  const { service, channels } = means;
  while (goesOn()) {
    const due = await nextArchival(service);
    if (!due) return;
    for (const id of due.threadIds.filter((each) => !channels.isKnownArchived(each))) {
      const archive = () => channels.api.patch(Routes.channel(id), { body: { archived: true } });
      await attempt(means, 'archive a thread', archive, Code.UnknownChannel, Code.InvalidActionOnArchivedThread);
    }
    await markArchived(service, due);
  }
}
