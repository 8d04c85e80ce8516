import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  MessageFlags,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { type Message, type Picture, payloadOf } from '../../../ui/message.ts';
import { HostError } from './host-error.ts';

/** Prints a finding, and says whether it passed. `fix` is for a failure that does not name its own. */
export type Check = (name: string, fix: string, look: () => string | Promise<string>) => Promise<boolean>;

const TEXT = 'hexfleet doctor is trying this channel. This will be deleted in a moment.';
const THREAD = { name: 'hexfleet doctor', auto_archive_duration: ThreadAutoArchiveDuration.OneHour };
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];
const AGAIN = 'Try again in a few minutes.';

const FIXES: Record<string, string> = {
  [Code.UnknownChannel]:
    "No channel has that id. Turn on Developer Mode in Discord, and use the channel's Copy Channel ID.",
  [Code.MissingAccess]:
    'The bot cannot see it. Invite the bot to the server and allow it View Channel there; in a private thread, mention the bot.',
  [Code.ThreadLocked]: 'The thread is locked. Unlock it.',
  [Code.MaximumActiveThreads]: 'The server has all the active threads that it may. Close some.',
  [Code.MessageWasBlockedByAutomaticModeration]: "AutoMod blocked it. Exempt the bot's role from that rule.",
  [Code.AccessToFileUploadsHasBeenLimitedForThisGuild]:
    "Discord has limited this server's uploads, so games have a text board. The server's owner can ask Discord's support why.",
};

/** Does in a channel each thing that a game does, and then takes it all away. */
export async function tryChannel(rest: REST, channelId: string, map: Picture | undefined, check: Check): Promise<void> {
  const posts: APIMessage[] = [];
  const threads: string[] = [];

  const attempt = (name: string, permission: string, act: () => Promise<string>): Promise<boolean> =>
    check(name, AGAIN, () =>
      act().catch((error: unknown) => {
        if (!(error instanceof DiscordAPIError)) throw error;
        const lacking =
          error.code === Code.MissingPermissions || (error.code === Code.MissingAccess && posts.length > 0);
        const fix = lacking ? `Allow the bot ${permission} in the channel's permissions.` : FIXES[error.code];
        throw fix ? new HostError(fix) : error;
      }),
    );

  async function post(where: string, message: Message = { text: TEXT }): Promise<APIMessage> {
    const { components, flags } = payloadOf(message);
    const body = { components, flags: flags | MessageFlags.SuppressNotifications };
    const files = message.picture && [{ name: 'map.png', data: message.picture.png }];
    const posted = (await rest.post(Routes.channelMessages(where), { body, files })) as APIMessage;
    posts.push(posted);
    return posted;
  }

  async function startThread(route: `/${string}`, more = {}): Promise<string> {
    threads.push(((await rest.post(route, { body: { ...THREAD, ...more } })) as APIChannel).id);
    return 'started';
  }

  let type = ChannelType.GuildText;
  const seen = await attempt('Channel', 'View Channel', async () => {
    const channel = (await rest.get(Routes.channel(channelId))) as APIChannel;
    type = channel.type;
    if (FORUMS.includes(type)) throw new HostError("Games in a forum are played in its posts. Give a post's id.");
    if (type === ChannelType.GuildCategory || !('guild_id' in channel))
      throw new HostError("Games are played in a server's channels, and this is not one. Give a channel's id.");
    return `the bot can see #${channel.name}`;
  });
  if (!seen) return;

  await attempt('Post', THREADS.includes(type) ? 'Send Messages in Threads' : 'Send Messages', async () => {
    await post(channelId);
    return 'sent';
  });
  const [first] = posts;
  if (!first) return;
  const address = Routes.channelMessage(channelId, first.id);

  if (map)
    await attempt('Picture', 'Attach Files', async () => {
      const began = performance.now();
      await post(channelId, { text: TEXT, picture: map });
      return `a map went up in ${((performance.now() - began) / 1000).toFixed(1)} s`;
    });
  await attempt('Embed', 'Embed Links', async () => {
    const body = { embeds: [{ description: TEXT }], flags: MessageFlags.SuppressNotifications };
    posts.push((await rest.post(Routes.channelMessages(channelId), { body })) as APIMessage);
    return 'sent';
  });
  await attempt('Edit', 'View Channel', async () => {
    await rest.patch(address, { body: { components: payloadOf({ text: `${TEXT} (Edited.)` }).components } });
    return 'made';
  });
  const isVoice = [ChannelType.GuildVoice, ChannelType.GuildStageVoice].includes(type);
  await attempt('History', `Read Message History${isVoice ? ' and Connect' : ''}`, async () => {
    await rest.get(address);
    return 'read';
  });

  // Anywhere else, a game has no thread of its own.
  if ([ChannelType.GuildText, ChannelType.GuildAnnouncement].includes(type)) {
    if (await attempt('Thread', 'Create Public Threads', () => startThread(Routes.threads(channelId, first.id))))
      await attempt('Post in a thread', 'Send Messages in Threads', async () => {
        await post(first.id);
        return 'sent';
      });
  }
  if (type === ChannelType.GuildText)
    await attempt("A team's thread", 'Create Private Threads', () =>
      startThread(Routes.threads(channelId), { type: ChannelType.PrivateThread, invitable: false }),
    );

  await check('Tidying up', `Delete by hand what "${THREAD.name}" has left in the channel.`, async () => {
    const faults: unknown[] = [];
    const keep = (error: unknown): number => faults.push(error);
    for (const { channel_id, id } of posts.toReversed())
      await rest.delete(Routes.channelMessage(channel_id, id)).catch(keep);
    for (const id of threads) await rest.patch(Routes.channel(id), { body: { archived: true } }).catch(keep);
    if (faults.length > 0) throw faults[0];
    return `the posts are deleted${threads.length > 0 ? ', and the empty threads archived: only a moderator can delete those' : ''}`;
  });
}
