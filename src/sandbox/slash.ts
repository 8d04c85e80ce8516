// What Discord's app does with a typed command: finds it, checks its options and resolves the names in them.
import { SeatError } from './errors.ts';
import type { ValueOption } from './limits.ts';
import { BOT, type Channel, type Seat, type Tables, type Upload } from './model.ts';
import { botPermissions, hasBot, seatPermissions } from './permissions.ts';
import { channelType, wireAttachment, wireChannel, wireMember, wireRole, wireUser } from './wire.ts';
import type { World } from './world.ts';

/** A user, role or channel is given by its id. */
export type OptionValue = string | number | boolean | Upload;

/** A command that can be run, such as `order fire`. */
export interface Runnable {
  name: string;
  description: string;
  options: ValueOption[];
  commandId: string;
}

type Node = Tables['commands'] | NonNullable<Tables['commands']['options']>[number];

function runnables(node: Node, commandId: string, prefix = ''): Runnable[] {
  const name = prefix + node.name;
  const children = 'options' in node ? (node.options ?? []) : [];
  const options = children.filter((child): child is ValueOption => child.type > 2);
  if (options.length === children.length) return [{ name, description: node.description, options, commandId }];
  return children.flatMap((child) => runnables(child, commandId, `${name} `));
}

/** The commands that a seat is offered in a channel. */
export function offeredCommands(world: World, seat: Seat, channel: Channel): Runnable[] {
  return [...world.commands.values()].flatMap((command) => {
    const inDm = channel.kind === 'dm';
    const fitsPlace = command.contexts?.includes(inDm ? 1 : 0) ?? (!inDm || command.dm_permission !== false);
    const needed = command.default_member_permissions;
    const allowed = inDm || !needed || (needed !== '0' && (BigInt(needed) & ~seatPermissions(seat)) === 0n);
    const installed = hasBot(world, channel) || (seat.addedApp && (command.integration_types?.includes(1) ?? true));
    return fitsPlace && allowed && installed ? runnables(command, command.id) : [];
  });
}

/** The `resolved` part of an interaction: the users, roles, channels and files that it names. */
export class Resolved {
  readonly data: Record<string, Record<string, object>> = {};

  constructor(
    private readonly world: World,
    private readonly here: Channel,
  ) {}

  user(id: string): string | undefined {
    if (id === BOT.id) return this.add('users', id, wireUser(BOT));
    const seat = this.world.seats.get(id);
    const server = this.world.servers.get(this.here.serverId ?? '');
    if (seat && server && !seat.leftServerIds.includes(server.id)) {
      this.add('members', id, {
        ...wireMember(server, seat),
        user: undefined,
        permissions: String(seatPermissions(seat)),
      });
    }
    return seat && this.add('users', id, wireUser(seat));
  }

  role(id: string): string | undefined {
    const role = this.world.servers.get(this.here.serverId ?? '')?.roles.find((r) => r.id === id);
    return role && this.add('roles', id, wireRole(role));
  }

  channel(id: string, types?: number[]): string | undefined {
    const channel = this.world.channels.get(id);
    if (!channel || channel.serverId !== this.here.serverId) return undefined;
    if (types?.length && !types.includes(channelType(this.world, channel))) return undefined;
    const permissions = String(botPermissions(this.world, channel));
    return this.add('channels', id, { ...wireChannel(this.world, channel), permissions });
  }

  file(upload: Upload): string {
    const attachment = wireAttachment(this.world, this.world.addFile(upload));
    return this.add('attachments', attachment.id, attachment);
  }

  private add(kind: string, id: string, value: object): string {
    this.data[kind] = { ...this.data[kind], [id]: value };
    return id;
  }
}

const within = (n: number, min = -Infinity, max = Infinity): boolean => n >= min && n <= max;

/** The value to send, or undefined if the option does not take this one. */
function accepted(option: ValueOption, given: OptionValue, resolved: Resolved): string | number | boolean | undefined {
  if (typeof given === 'object') return option.type === 11 ? resolved.file(given) : undefined;
  const text = String(given).trim();
  if (option.choices?.length)
    return option.choices.find((c) => String(c.value) === text || c.name.toLowerCase() === text.toLowerCase())?.value;
  switch (option.type) {
    case 3:
      return within(text.length, option.min_length ?? 1, option.max_length ?? 6000) ? text : undefined;
    case 4:
    case 10: {
      const fits = text && (option.type === 4 ? Number.isSafeInteger : Number.isFinite)(Number(text));
      return fits && within(Number(text), option.min_value, option.max_value) ? Number(text) : undefined;
    }
    case 5:
      return /^(true|false)$/i.test(text) ? /true/i.test(text) : undefined;
    case 6:
      return resolved.user(text);
    case 7:
      return resolved.channel(text, option.channel_types);
    case 8:
      return resolved.role(text);
    default:
      return undefined;
  }
}

function wanted(option: ValueOption): string {
  if (option.choices?.length) return `one of ${option.choices.map((choice) => choice.name).join(', ')}`;
  const range = [
    option.min_value !== undefined && ` from ${option.min_value}`,
    option.max_value !== undefined && ` up to ${option.max_value}`,
  ]
    .filter(Boolean)
    .join('');
  return {
    3: `${option.min_length ?? 1} to ${option.max_length ?? 6000} characters`,
    4: `a whole number${range}`,
    5: 'True or False',
    6: 'a user',
    7: 'a channel',
    8: 'a role',
    10: `a number${range}`,
    11: 'a file',
  }[option.type];
}

export interface Typed {
  name: string;
  options: Record<string, OptionValue>;
  /** For autocomplete: the option being typed. */
  focused?: string;
}

export function commandData(
  world: World,
  seat: Seat,
  channel: Channel,
  { name, options: given, focused }: Typed,
): object {
  if (channel.archived || channel.locked)
    throw new SeatError('Commands cannot be used in an archived or locked thread.');
  const command = offeredCommands(world, seat, channel).find((offered) => offered.name === name);
  if (!command) throw new SeatError(`${seat.name} has no command /${name} here.`);
  const resolved = new Resolved(world, channel);
  let options = Object.entries(given).flatMap(([key, raw]): object[] => {
    const option = command.options.find((o) => o.name === key);
    if (!option)
      throw new SeatError(
        `/${name} has no option ${key}. It has: ${command.options.map((o) => o.name).join(', ') || 'none'}.`,
      );
    if (key === focused) {
      if (!option.autocomplete) throw new SeatError(`The option ${key} has no autocomplete.`);
      return [{ name: key, type: option.type, value: String(raw), focused: true }];
    }
    const value = accepted(option, raw, resolved);
    if (value !== undefined) return [{ name: key, type: option.type, value }];
    if (focused) return [];
    throw new SeatError(`The option ${key} takes ${wanted(option)}.`);
  });
  const missing = command.options.find((option) => option.required && !(option.name in given));
  if (missing && !focused) throw new SeatError(`/${name} needs the option ${missing.name}.`);
  const [root, ...branches] = name.split(' ');
  for (const [depth, branch] of branches.reverse().entries()) options = [{ name: branch, type: depth + 1, options }];
  return { id: command.commandId, type: 1, name: root, options, resolved: focused ? undefined : resolved.data };
}
