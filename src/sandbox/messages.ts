import { DiscordError, found } from './errors.ts';
import { checkLayout, classicOf, textsIn } from './layout.ts';
import { classicRows, type MessageBody, parseBody } from './limits.ts';
import {
  type Attachment,
  type Channel,
  COMPONENTS_V2,
  EPHEMERAL,
  LOADING,
  type Message,
  type Upload,
} from './model.ts';
import type { World } from './world.ts';

/** A message as the bot sent it. Files are keyed by the n of `files[n]`. */
export interface Draft {
  body: MessageBody;
  files: Map<string, Upload>;
}

export function blankMessage(world: World, channelId: string, fields: Partial<Message> = {}): Message {
  return {
    id: world.newId(),
    channelId,
    content: '',
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    pinged: [],
    ...fields,
  };
}

function pingsOf(content: string, { allowed_mentions }: MessageBody, byInteraction: boolean): string[] {
  const allowed: NonNullable<typeof allowed_mentions> = allowed_mentions ?? {
    parse: byInteraction ? ['users'] : ['users', 'roles', 'everyone'],
  };
  return [...content.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)].flatMap(([, sign, id]) => {
    if (!id) return allowed.parse?.includes('everyone') ? 'everyone' : [];
    const kind = sign === '&' ? 'roles' : 'users';
    return allowed.parse?.includes(kind) || allowed[kind]?.includes(id) ? id : [];
  });
}

function attachmentsOf(world: World, old: Attachment[], { body, files }: Draft): Attachment[] {
  const listed = new Map(body.attachments?.map((entry) => [entry.id, entry]));
  const kept = body.attachments === undefined ? old : old.filter(({ id }) => listed.has(id));
  for (const id of listed.keys()) {
    if (!files.has(id) && !kept.some((file) => file.id === id))
      throw new DiscordError('invalid', `attachment ${id} has no file`);
  }
  if (kept.length + files.size > 10) throw new DiscordError('invalid', 'a message holds at most 10 files');
  if ([...files.values()].some((file) => file.bytes.length > world.limits.fileBytes))
    throw new DiscordError('tooLarge');
  const added = [...files].map(([n, file]) =>
    world.addFile({ ...file, name: listed.get(n)?.filename ?? file.name }, listed.get(n)?.description ?? undefined),
  );
  return [...kept, ...added];
}

/** The message with the draft's fields laid over it. An absent field stays; a null one is cleared. */
function written(world: World, old: Message, draft: Draft): Message {
  const { body } = draft;
  const server = world.servers.get(world.channels.get(old.channelId)?.serverId ?? '');
  if (server?.uploadsLimited && draft.files.size > 0) throw new DiscordError('uploadsLimited');
  const was = old.layout ? { content: '', embeds: [], components: old.layout } : old;
  const content = body.content === undefined ? was.content : (body.content ?? '').trim();
  const embeds = body.embeds === undefined ? was.embeds : (body.embeds ?? []);
  const components = body.components === undefined ? was.components : (body.components ?? []);
  const attachments = attachmentsOf(world, old.attachments, draft);
  // Once a message has the flag, it keeps it.
  const isV2 = old.layout !== undefined || ((body.flags ?? 0) & COMPONENTS_V2) !== 0;
  if (isV2 && (content || embeds.length > 0))
    throw new DiscordError('invalid', 'a Components V2 message can have no content or embeds');
  if (!content && embeds.length + components.length + attachments.length === 0) throw new DiscordError('empty');
  if (isV2) checkLayout(components, attachments);
  for (const url of embeds.flatMap((e) => [e.image?.url, e.thumbnail?.url, e.author?.icon_url, e.footer?.icon_url])) {
    if (url?.startsWith('attachment://') && !attachments.some(({ filename }) => url === `attachment://${filename}`)) {
      throw new DiscordError('invalid', `${url} is not among the message's files`);
    }
  }
  const said = [body.content ?? '', ...textsIn(body.components ?? [])].join('\n');
  const pinged = [...new Set([...old.pinged, ...pingsOf(said, body, old.cause !== undefined)])];
  const shown = isV2
    ? { ...classicOf(components), layout: components }
    : { content, embeds, components: parseBody(classicRows, components) };
  return { ...old, ...shown, attachments, pinged, flags: old.flags & ~(LOADING | COMPONENTS_V2) };
}

/** A public message wakes an archived thread, unless the thread is locked. */
export function wake(world: World, channel: Channel): void {
  if (channel.locked) throw new DiscordError('locked');
  if (channel.archived) world.update('channels', channel.id, { archived: false, wokenAt: Date.now() });
}

export function postMessage(world: World, blank: Message, draft: Draft): Message {
  const channel = found(world.channels.get(blank.channelId), 'unknownChannel');
  const flags = ((draft.body.flags ?? 0) & ~EPHEMERAL) | blank.flags;
  const message = written(world, { ...blank, flags }, draft);
  if (!message.onlyFor) wake(world, channel);
  return world.put('messages', message);
}

export function editMessage(world: World, old: Message, draft: Draft): Message {
  if (!old.onlyFor && world.get('channels', old.channelId).archived) throw new DiscordError('archived');
  return world.put('messages', {
    ...written(world, old, draft),
    editedAt: old.flags & LOADING ? undefined : Date.now(),
  });
}
