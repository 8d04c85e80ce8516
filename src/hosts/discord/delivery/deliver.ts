import { type APIMessage, RESTJSONErrorCodes as Code, channelMention, RateLimitError } from 'discord.js';
import type { Logger } from 'pino';
import { isClubNews } from '../../../engine/outbox/news.ts';
import type { Service } from '../../../engine/service.ts';
import {
  beginSend,
  clearDoubt,
  type Delivery,
  markSent,
  park,
  postpone,
  withhold,
} from '../../../engine/store/outbox/outbox.ts';
import { isSilent } from '../../../engine/store/outbox/silent.ts';
import { dropThread } from '../../../engine/store/outbox/threads.ts';
import { postFor } from '../../../ui/games/post-for.ts';
import { sendAnyhow } from '../../../ui/without-files.ts';
import { type Channels, isRefusal } from './channels.ts';
import { keepLobbyPosts } from './lobby-posts.ts';
import { markOf } from './mark.ts';
import { keepThreads } from './threads.ts';

const CLOSED = [Code.ThreadLocked, Code.InvalidActionOnArchivedThread];
/** Refusals of the post itself, which no other channel would take either. */
const UNACCEPTABLE = [
  Code.InvalidFormBodyOrContentType,
  Code.CannotSendAnEmptyMessage,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.MessageWasBlockedByAutomaticModeration,
];
const UNWRITTEN = 'the post could not be written';
/** About two minutes' worth. */
const TRIES_TO_WRITE = 8;

/** A fault that someone must cure. Its message is for the players. */
class Blocked extends Error {}

/** A post that must give way to a note. */
class Withheld extends Error {
  constructor(
    readonly maybeIn: string | null,
    cause: unknown,
  ) {
    super('The post is withheld', { cause });
  }
}

function blockedIn(channelId: string, error: unknown): unknown {
  if (!isRefusal(error)) return error;
  const place = channelMention(channelId);
  if (error.code === Code.UnknownChannel) return new Blocked('its channel has been deleted');
  if (CLOSED.includes(error.code as Code)) return new Blocked(`${place} is locked`);
  if (error.code === Code.MissingAccess) return new Blocked(`I have no access to ${place}`);
  if (error.code === Code.MissingPermissions) return new Blocked(`I lack a permission in ${place}`);
  return new Blocked(`Discord refuses them in ${place} (error ${error.code})`);
}

async function requireAllowed(channels: Channels, { game }: Delivery, channelId: string): Promise<void> {
  const lacking = new Intl.ListFormat('en').format(await channels.lacking(channelId, game));
  if (lacking) throw new Blocked(`I lack ${lacking} in ${channelMention(game.channelId)}`);
}

/** Discord forgets a nonce within minutes, so an earlier send is looked for where it went. */
async function findEarlier(channels: Channels, delivery: Delivery): Promise<APIMessage | undefined> {
  const { game, doubtIn, doubtAt } = delivery;
  if (doubtIn === null || doubtAt === null) return undefined;
  try {
    return await channels.find(doubtIn, markOf(delivery), doubtAt);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.code === Code.UnknownChannel) return undefined;
    if (doubtIn !== game.threadId && doubtIn !== game.channelId) throw new Withheld(doubtIn, error);
    await requireAllowed(channels, delivery, game.channelId).catch((refusal: unknown) => {
      throw blockedIn(game.channelId, refusal);
    });
    throw blockedIn(doubtIn, error);
  }
}

async function send(service: Service, channels: Channels, delivery: Delivery, channelId: string): Promise<APIMessage> {
  await requireAllowed(channels, delivery, channelId);
  const message = await postFor(service, delivery).catch((cause: unknown) => {
    const hopeless = delivery.fault === UNWRITTEN && delivery.attempts >= TRIES_TO_WRITE;
    throw hopeless ? new Withheld(null, cause) : new Error(UNWRITTEN, { cause });
  });
  if (!(await beginSend(service, delivery, channelId))) throw new Error('Another process has taken over the post');
  try {
    return await sendAnyhow({ ...message, footer: markOf(delivery) }, channels.client, (payload) =>
      channels.send(channelId, { ...payload, nonce: delivery.nonce, enforceNonce: true }),
    );
  } catch (error) {
    if (isRefusal(error) || error instanceof RateLimitError) await clearDoubt(service, delivery);
    throw isRefusal(error, ...UNACCEPTABLE) && delivery.news.type !== 'withheld' ? new Withheld(null, error) : error;
  }
}

/** Sends to the game's thread, which wakes it if it is archived, or failing that to the channel above. */
async function sendHome(service: Service, channels: Channels, delivery: Delivery): Promise<APIMessage> {
  const { id, threadId, channelId } = delivery.game;
  try {
    if (threadId !== null && !isClubNews(delivery.news)) return await send(service, channels, delivery, threadId);
  } catch (error) {
    if (!isRefusal(error) && !(error instanceof Blocked)) throw error;
    if (threadId !== null && isRefusal(error, Code.UnknownChannel, ...CLOSED)) await dropThread(service, id, threadId);
  }
  return send(service, channels, delivery, channelId).catch((error: unknown) => {
    throw blockedIn(channelId, error);
  });
}

/** One attempt at a leased post, whose outcome is recorded. */
export async function deliver(service: Service, channels: Channels, delivery: Delivery, log: Logger): Promise<void> {
  const { game } = delivery;
  try {
    if (await isSilent(service, game)) return await markSent(service, delivery, null);
    const posted = (await findEarlier(channels, delivery)) ?? (await sendHome(service, channels, delivery));
    await keepLobbyPosts(service, channels, delivery, posted);
    await keepThreads(service, channels, delivery, posted, log);
    await markSent(service, delivery, posted.id);
  } catch (err) {
    const fault = err instanceof Error ? err.message : String(err);
    if (fault !== game.parked) log.warn({ err, game: game.id, post: delivery.number }, 'Could not deliver a post');
    if (err instanceof Withheld) await withhold(service, delivery, err.maybeIn);
    else if (err instanceof Blocked) await park(service, delivery, fault);
    else await postpone(service, delivery, fault, err instanceof RateLimitError ? err.retryAfter : undefined);
  }
}
