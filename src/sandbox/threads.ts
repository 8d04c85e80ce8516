import { SnowflakeUtil } from 'discord.js';
import { DiscordError, found } from './errors.ts';
import { parseBody, threadBody, threadEditBody } from './limits.ts';
import { ARCHIVE_MINUTES, BOT, type Channel, type Message } from './model.ts';
import { botSees, demand, isMember, visibleChannel } from './permissions.ts';
import { wireChannel } from './wire.ts';
import type { World } from './world.ts';

const isBots = ({ ownerId = BOT.id }: Channel): boolean => ownerId === BOT.id;

export function startThread(world: World, parentId: string, body: unknown, starter?: Message): Channel {
  const parent = visibleChannel(world, parentId);
  const { name, type, invitable, auto_archive_duration } = parseBody(threadBody, body);
  // Without a starter, a thread is private unless it says otherwise.
  const isPrivate = !starter && type !== 11;
  if (parent.kind !== 'text' && (isPrivate || parent.kind !== 'announcement')) throw new DiscordError('channelType');
  demand(world, parent, isPrivate ? 'CreatePrivateThreads' : 'CreatePublicThreads');
  const id = starter?.id ?? world.newId();
  if (world.channels.has(id)) throw new DiscordError('hasThread');
  const archiveMinutes = auto_archive_duration ?? undefined;
  return world.addThread(parentId, name, BOT.id, { id, private: isPrivate, invitable, archiveMinutes });
}

export function editThread(world: World, thread: Channel, body: unknown): Channel {
  if (thread.kind !== 'thread') throw new DiscordError('noPermission');
  const { name = thread.name, archived = thread.archived, locked } = parseBody(threadEditBody, body);
  const onlyWakes = name === thread.name && !archived;
  if (thread.locked || locked || !(onlyWakes || isBots(thread))) demand(world, thread, 'ManageThreads');
  if (thread.archived && archived) throw new DiscordError('archived');
  return world.update('channels', thread.id, { name, archived, ...(thread.archived && { wokenAt: Date.now() }) });
}

function activeThread(world: World, id: string): Channel {
  const thread = visibleChannel(world, id);
  if (thread.kind !== 'thread') throw new DiscordError('channelType');
  if (thread.archived) throw new DiscordError('archived');
  return thread;
}

const mayInvite = (thread: Channel): boolean => thread.invitable !== false || isBots(thread);

export function addMember(world: World, id: string, userId: string): void {
  const thread = activeThread(world, id);
  demand(world, thread, 'SendMessagesInThreads');
  if (found(world.seats.get(userId), 'unknownUser').leftServerIds.includes(thread.serverId ?? ''))
    throw new DiscordError('unknownMember');
  if (!mayInvite(thread) && !isMember(thread, userId)) throw new DiscordError('noAccess');
  world.join(id, userId);
}

export function removeMember(world: World, id: string, userId: string): void {
  const thread = activeThread(world, id);
  if (!(thread.private && isBots(thread))) demand(world, thread, 'ManageThreads');
  world.update('channels', id, { memberIds: thread.memberIds?.filter((member) => member !== userId) });
}

/** A mention adds someone to a thread only if it pings them. */
export function addPinged(world: World, { channelId, pinged }: Message): void {
  const thread = world.get('channels', channelId);
  if (thread.kind !== 'thread' || !mayInvite(thread)) return;
  for (const userId of pinged) if (world.seats.has(userId)) world.join(channelId, userId);
}

/** The threads that fit and that the bot can see, newest first. */
export function threadList(world: World, fits: (thread: Channel) => unknown): object {
  const threads = [...world.channels.values()].filter((c) => c.kind === 'thread' && fits(c) && botSees(world, c));
  return { threads: threads.reverse().map((thread) => wireChannel(world, thread)), members: [], has_more: false };
}

/** Archives each thread that has been idle for its time. A test may say that it is later than it is. */
export function archiveIdle(world: World, now = Date.now()): void {
  for (const { id, kind, archived, wokenAt = 0, archiveMinutes = ARCHIVE_MINUTES } of world.channels.values()) {
    if (kind !== 'thread' || archived) continue;
    const latest = world.history(id).findLast(({ onlyFor }) => !onlyFor);
    const activeAt = Math.max(wokenAt, SnowflakeUtil.timestampFrom(latest?.id ?? id));
    if (now - activeAt >= archiveMinutes * 60_000) world.update('channels', id, { archived: true });
  }
}
