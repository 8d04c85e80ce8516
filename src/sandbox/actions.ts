import { SeatError } from './errors.ts';
import { type Fields, submitData } from './forms.ts';
import { wake } from './messages.ts';
import { BOT, type Channel, type Message, type Modal, type Seat } from './model.ts';
import { botPermissions, hasBot, isMember, seatPermissions } from './permissions.ts';
import { commandData, Resolved, type Typed } from './slash.ts';
import { wireChannel, wireMember, wireMessage, wireUser } from './wire.ts';
import type { World } from './world.ts';

/** Something that a seat does. A control is not checked against its message: stale and forged ones reach the bot. */
export type Action = { seatId: string; channelId: string; id?: string } & (
  | ({ kind: 'command' } & Typed)
  | { kind: 'control'; messageId: string; customId: string; componentType: number; values?: string[] }
  | { kind: 'submit'; modal: Modal; fields: Fields }
);

export const INTERACTION = { command: 2, control: 3, autocomplete: 4, submit: 5 };

function typeAndData(world: World, seat: Seat, channel: Channel, action: Action): { type: number; data: object } {
  if (action.kind === 'command') {
    return {
      type: action.focused ? INTERACTION.autocomplete : INTERACTION.command,
      data: commandData(world, seat, channel, action),
    };
  }
  const resolved = new Resolved(world, channel);
  if (action.kind === 'submit')
    return { type: INTERACTION.submit, data: submitData(action.modal, action.fields, resolved) };
  const { customId, componentType, values } = action;
  if (componentType === 5) for (const id of values ?? []) resolved.user(id);
  return {
    type: INTERACTION.control,
    data: { custom_id: customId, component_type: componentType, values, resolved: resolved.data },
  };
}

/** The message whose control began this action. */
export function sourceMessage(world: World, action: Action): Message | undefined {
  const id =
    action.kind === 'control' ? action.messageId : action.kind === 'submit' ? action.modal.messageId : undefined;
  if (id === undefined) return undefined;
  const message = world.messages.get(id);
  if (!message) throw new SeatError('That message has been deleted.');
  if (message.onlyFor && message.onlyFor !== action.seatId)
    throw new SeatError("That is another seat's private message.");
  return message;
}

/** The INTERACTION_CREATE for an action, less its id and token. */
export function wireInteraction(world: World, action: Action): { type: number } {
  const seat = world.seats.get(action.seatId);
  const channel = world.channels.get(action.channelId);
  if (!seat || !channel) throw new SeatError('That seat or channel does not exist.');
  const server = world.servers.get(channel.serverId ?? '');
  if (server ? seat.leftServerIds.includes(server.id) : channel.recipientId !== seat.id)
    throw new SeatError(`${seat.name} cannot see that channel.`);
  if (channel.private && !seat.managesServer && !isMember(channel, seat.id))
    throw new SeatError(`${seat.name} is not in that private thread.`);
  if (channel.kind === 'forum') throw new SeatError('A forum takes commands only in its posts.');
  if (action.kind === 'control' && channel.archived && !channel.locked) {
    // Discord's app first brings the thread back, which only its members and managers may do.
    if (!seat.managesServer && !isMember(channel, seat.id))
      throw new SeatError(`That thread is archived, and ${seat.name} is not in it.`);
    wake(world, channel);
  }
  // Commands that a person has added to their account work where the bot is not, and there it may do nothing.
  const byAccount = !hasBot(world, channel);
  if (byAccount && !seat.addedApp) throw new SeatError('The bot is not in this server.');
  const message = sourceMessage(world, action);
  const permissions = String(seatPermissions(seat));
  const who = server
    ? { context: 0, guild_id: server.id, guild_locale: 'en-US', member: { ...wireMember(server, seat), permissions } }
    : { context: 1, user: wireUser(seat) };
  const where = {
    version: 1,
    application_id: BOT.id,
    channel_id: channel.id,
    channel: { ...wireChannel(world, channel), permissions },
    message: message && wireMessage(world, message),
    app_permissions: String(byAccount ? 0n : botPermissions(world, channel)),
    attachment_size_limit: world.limits.fileBytes,
    locale: 'en-US',
    entitlements: [],
    authorizing_integration_owners: byAccount ? { 1: seat.id } : { 0: server?.id ?? '0' },
  };
  return { ...typeAndData(world, seat, channel, action), ...who, ...where };
}
