// Plays at the sandbox as a person would. Knows Discord's controls, and nothing of the game.
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Action } from '../../src/sandbox/actions.ts';
import type { Fields } from '../../src/sandbox/forms.ts';
import type { Answer } from '../../src/sandbox/interactions.ts';
import { embedTexts } from '../../src/sandbox/limits.ts';
import { blankMessage } from '../../src/sandbox/messages.ts';
import { type Change, EPHEMERAL, LOADING, type Message, type Modal } from '../../src/sandbox/model.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.ts';
import type { OptionValue } from '../../src/sandbox/slash.ts';

const PATIENCE_MS = 30_000;

/** Starts a sandbox. If HEXFLEET_REQUEST_LOG names a folder, the bot's requests are logged there. */
export async function openSandbox({ port = 0, folder }: { port?: number; folder?: string } = {}) {
  const sandbox = await startSandbox({ port, folder });
  const logFolder = process.env.HEXFLEET_REQUEST_LOG;
  if (logFolder) {
    mkdirSync(logFolder, { recursive: true });
    const log = join(logFolder, `${randomUUID()}.jsonl`);
    sandbox.on('request', ({ method, path, body }) =>
      appendFileSync(log, `${JSON.stringify({ method, path, body })}\n`),
    );
  }
  return sandbox;
}

/** A message as it stood when it was read. */
function seen(sandbox: Sandbox, message: Message) {
  const controls = message.components.flatMap((row) => row.components);
  return {
    ...message,
    text: [message.content, ...message.embeds.flatMap(embedTexts)].filter(Boolean).join('\n'),
    ephemeral: message.onlyFor !== undefined,
    buttons: controls.filter((control) => control.type === 2),
    selects: controls.filter((control) => control.type !== 2),
    files: message.attachments.map(({ id, filename, description }) => ({
      name: filename,
      description,
      get bytes() {
        return sandbox.world.file(id)?.bytes as Buffer;
      },
    })),
  };
}

export type Post = ReturnType<typeof seen>;
/** The bot's final answer. When that is a modal, `modal` is set and the message's fields are empty. */
export type Reply = Post & { interactionId: string; modal?: Modal };

/** `id` reuses an interaction's id. */
interface Where {
  channelId?: string;
  id?: string;
}

function patiently<T>(sandbox: Sandbox, waiting: Promise<T>, what: () => string) {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('Nothing came.')), PATIENCE_MS);
  });
  return Promise.race([waiting, late])
    .catch((error) => {
      const refused = sandbox.refusals.slice(-3).map((r) => `\nRefused ${r.method} ${r.path}: ${r.message}`);
      throw new Error(`${error.message} Waited for ${what()}${refused.join('')}`, { cause: error });
    })
    .finally(() => clearTimeout(timer));
}

const matches = (text: string | undefined, wanted: string | RegExp) =>
  typeof wanted === 'string' ? text === wanted : wanted.test(text ?? '');

const isPost = (message: Message) => !message.onlyFor && !(message.flags & LOADING);

/** A channel's public messages, oldest first. */
export function messages(sandbox: Sandbox, channelId = sandbox.channelId) {
  return sandbox.world
    .history(channelId)
    .filter(isPost)
    .map((message) => seen(sandbox, message));
}

/** The newest public message that fits, or else the next one to be posted or edited so that it does. */
export async function waitForPost(
  sandbox: Sandbox,
  channelId: string,
  wanted: RegExp | ((post: Post) => unknown) = () => true,
) {
  const fits = (post: Post) => (wanted instanceof RegExp ? wanted.test(post.text) : wanted(post));
  const posted = messages(sandbox, channelId).findLast(fits);
  if (posted) return posted;
  const change = await nextChange(
    sandbox,
    ({ table, row }) => table === 'messages' && row.channelId === channelId && isPost(row) && fits(seen(sandbox, row)),
    () => `a post that fits ${wanted}. The last was: ${messages(sandbox, channelId).at(-1)?.text}`,
  );
  return seen(sandbox, change.row as Message);
}

export function threads(sandbox: Sandbox, parentId = sandbox.channelId) {
  return [...sandbox.world.channels.values()].filter((channel) => channel.parentId === parentId);
}

/** A thread exists a moment before the bot has noted it. A table that can tell when it has puts the wait here. */
export const threadNoted = new WeakMap<Sandbox, (threadId: string) => Promise<void>>();

/** The newest thread under a channel whose name fits, or else the next one. */
export async function waitForThread(sandbox: Sandbox, name = /./, parentId = sandbox.channelId) {
  const find = () => threads(sandbox, parentId).findLast((thread) => name.test(thread.name));
  if (!find()) await nextChange(sandbox, find, () => `a thread named ${name}.`);
  const thread = find() as NonNullable<ReturnType<typeof find>>;
  if (!thread.private) await threadNoted.get(sandbox)?.(thread.id);
  return thread;
}

/** Resolves once a bot is on the gateway and commands are registered. */
export async function waitForBot(sandbox: Sandbox) {
  if (!sandbox.world.commands.size)
    await nextChange(
      sandbox,
      ({ table }) => table === 'commands',
      () => 'commands.',
    );
  while (!sandbox.gateway.online) {
    await patiently(
      sandbox,
      new Promise<void>((resolve) => sandbox.gateway.once('presence', resolve)),
      () => 'the bot.',
    );
  }
}

function nextChange(sandbox: Sandbox, fits: (change: Change) => unknown, what: () => string) {
  let listener: (change: Change) => void;
  const next = new Promise<Change>((resolve, reject) => {
    listener = (change) => {
      try {
        if (!change.removed && fits(change)) resolve(change);
      } catch (error) {
        reject(error);
      }
    };
    sandbox.world.on('change', listener);
  });
  return patiently(sandbox, next, what).finally(() => sandbox.world.off('change', listener));
}

export class Player {
  readonly id: string;
  readonly name: string;
  readonly channelId: string;
  readonly #sandbox: Sandbox;
  #last?: Action;

  constructor(sandbox: Sandbox, seat: { id: string; name: string }, channelId: string) {
    this.#sandbox = sandbox;
    this.id = seat.id;
    this.name = seat.name;
    this.channelId = channelId;
  }

  /** The same player in another channel. */
  in(channelId: string) {
    return new Player(this.#sandbox, this, channelId);
  }

  /** The same player in their DMs with the bot. */
  inDm() {
    return this.in(this.#sandbox.world.dm(this.id).id);
  }

  /** A file is `{name, bytes}`; a user, role or channel is its id. Undefined options are left out. */
  command(name: string, options: Record<string, OptionValue | undefined> = {}, where: Where = {}) {
    return this.#reply({ ...this.#at(where), kind: 'command', name, options: defined(options) });
  }

  async complete(
    name: string,
    options: Record<string, OptionValue | undefined>,
    focused: string,
    typed = '',
    where: Where = {},
  ) {
    const action = {
      ...this.#at(where),
      kind: 'command',
      name,
      options: { ...defined(options), [focused]: typed },
      focused,
    } as const;
    return (await this.#send(action)).choices ?? [];
  }

  /** Presses a button as it stood on this copy of the message, which may since have been edited. */
  async press(message: Post, label: string | RegExp, where: Where = {}) {
    const button = message.buttons.find((b) => matches(b.label ?? b.emoji?.name ?? '', label));
    if (!button?.custom_id)
      throw new Error(`No button ${label} among [${message.buttons.map((b) => b.label)}] on: ${message.text}`);
    if (button.disabled) throw new Error(`The button ${button.label} is disabled.`);
    return this.forge(button.custom_id, { ...where, message });
  }

  /** Picks options by value, label or a pattern for the label; in a user select, by id. */
  async choose(
    message: Post,
    which: string | RegExp | number,
    picks: string | RegExp | (string | RegExp)[],
    where: Where = {},
  ) {
    const select =
      typeof which === 'number' ? message.selects[which] : message.selects.find((s) => matches(s.placeholder, which));
    if (!select)
      throw new Error(`No select ${which} among [${message.selects.map((s) => s.placeholder)}] on: ${message.text}`);
    if (select.disabled) throw new Error(`The select ${which} is disabled.`);
    const values = [picks].flat().map((pick) => {
      if (select.type === 5) return String(pick);
      const option = select.options.find((o) => o.value === pick) ?? select.options.find((o) => matches(o.label, pick));
      if (!option) throw new Error(`No option ${pick} among [${select.options.map((o) => o.label)}].`);
      return option.value;
    });
    const { min_values = 1, max_values = 1 } = select;
    if (values.length < min_values || values.length > max_values)
      throw new Error(`The select takes ${min_values} to ${max_values} values.`);
    return this.forge(select.custom_id, { ...where, message, values, componentType: select.type });
  }

  /** Fields go by custom id or label. One that is left out keeps what the modal put in it. */
  async submit(opened: Reply | Modal, given: Fields = {}, where: Where = {}) {
    const modal = 'custom_id' in opened ? opened : opened.modal;
    if (!modal) throw new Error(`The answer was not a modal, but: ${(opened as Reply).text}`);
    const inputs = modal.components.filter((part) => part.type === 18);
    const fields = Object.entries(given).map(([key, value]) => {
      const input = inputs.find((part) => part.component.custom_id === key || part.label === key);
      if (!input) throw new Error(`No field ${key} among [${inputs.map((part) => part.component.custom_id)}].`);
      return [input.component.custom_id, value];
    });
    return this.#reply({
      ...this.#at({ channelId: modal.channelId, ...where }),
      kind: 'submit',
      modal,
      fields: Object.fromEntries(fields),
    });
  }

  /** Sends any custom id, as a button or, with values, a select. Without a message, it comes from a private one. */
  forge(
    customId: string,
    {
      message,
      values,
      componentType = values ? 3 : 2,
      ...where
    }: Where & { message?: Post; values?: string[]; componentType?: number } = {},
  ) {
    const { world } = this.#sandbox;
    const at = this.#at({ channelId: message?.channelId, ...where });
    const source =
      message ??
      world.put(
        'messages',
        blankMessage(world, at.channelId, { content: 'Forged', flags: EPHEMERAL, onlyFor: this.id }),
      );
    return this.#reply({ ...at, kind: 'control', messageId: source.id, customId, componentType, values });
  }

  /** Sends this player's last interaction again, with the same id and a new token. */
  repeat() {
    if (!this.#last) throw new Error('There is nothing to repeat.');
    return this.#reply(this.#last);
  }

  /** Every private message that this player has been sent here, follow-ups included. */
  privateMessages() {
    return this.#sandbox.world
      .history(this.channelId)
      .filter((m) => m.onlyFor === this.id)
      .map((m) => seen(this.#sandbox, m));
  }

  /** The message as it stands now. */
  reread(message: { id: string }) {
    return seen(this.#sandbox, this.#sandbox.world.get('messages', message.id));
  }

  #at({ channelId = this.channelId, id }: Where) {
    return { seatId: this.id, channelId, id };
  }

  async #send(action: Action): Promise<Answer & { id: string }> {
    const { id, answered } = this.#sandbox.act(action);
    this.#last = { ...action, id };
    const what =
      action.kind === 'command' ? `/${action.name}` : action.kind === 'control' ? action.customId : action.modal.title;
    return { ...(await patiently(this.#sandbox, answered, () => `the answer to ${what}.`)), id };
  }

  async #reply(action: Action): Promise<Reply> {
    const { id, modal, message = blankMessage(this.#sandbox.world, action.channelId) } = await this.#send(action);
    return { ...seen(this.#sandbox, message), interactionId: id, modal };
  }
}

function defined(options: Record<string, OptionValue | undefined>) {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Record<
    string,
    OptionValue
  >;
}

export function player(sandbox: Sandbox, seat: { id: string; name: string }, channelId = sandbox.channelId) {
  return new Player(sandbox, seat, channelId);
}
