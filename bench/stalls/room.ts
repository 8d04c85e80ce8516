import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { type Database, openDatabase } from '../../src/engine/store/database.ts';
import { migrate } from '../../src/engine/store/migrate.ts';
import { type Launch, launch } from '../../src/hosts/cli/hosting/launch.ts';
import type { Bot } from '../../src/hosts/discord/bot.ts';
import type { Action } from '../../src/sandbox/actions.ts';
import type { Message } from '../../src/sandbox/model.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.ts';
import type { OptionValue } from '../../src/sandbox/slash.ts';
import { until } from '../faults/stage.ts';
import { textOf } from '../rig/text.ts';

type Options = Record<string, OptionValue>;

const PATIENCE_MS = 60_000;

export const file = (name: string, text: string): OptionValue => ({ name, bytes: Buffer.from(text) });

/** The bot with its usual limits, in this process, and a GM at the sandbox. An unexpected answer fails the run. */
export class Room {
  private bot?: Bot;
  private readonly errors: string[] = [];
  private channelId: string;
  serverId: string;

  private constructor(
    private readonly sandbox: Sandbox,
    readonly db: Database,
    private readonly folder: string,
    private readonly databaseUrl: string,
    private readonly web: Launch['web'],
  ) {
    this.channelId = sandbox.channelId;
    this.serverId = sandbox.serverId;
  }

  static async open(web?: Launch['web']): Promise<Room> {
    const folder = mkdtempSync(join(tmpdir(), 'hexfleet-stalls-'));
    const url = `file:${join(folder, 'hexfleet.db')}`;
    await migrate(url);
    const room = new Room(await startSandbox({ port: 0 }), await openDatabase(url), folder, url, web);
    await room.restart();
    return room;
  }

  async restart(): Promise<void> {
    await this.bot?.stop();
    const { token, api } = this.sandbox;
    const log = pino({ level: 'error' }, { write: (line) => this.errors.push(line) });
    this.bot = await launch({ token, api, databaseUrl: this.databaseUrl, log, web: this.web });
  }

  /** Moves to a server that has no uploads and no games. */
  newServer(): void {
    const { world } = this.sandbox;
    this.serverId = world.addServer('Another').id;
    this.channelId = world.addChannel(this.serverId, 'games').id;
  }

  private get at(): Pick<Action, 'seatId' | 'channelId'> {
    return { seatId: this.sandbox.seats.at(-1)?.id ?? '', channelId: this.channelId };
  }

  private async answer(action: Action, expected: RegExp): Promise<Message> {
    const { message: first } = await this.sandbox.act(action).answered;
    const latest = (): Message | undefined =>
      first ? (this.sandbox.world.messages.get(first.id) ?? first) : undefined;
    // A long run shows its progress first.
    await until(() => !latest()?.content.startsWith('⏳ Played'), PATIENCE_MS);
    const message = latest();
    if (message && expected.test(textOf(message))) return message;
    throw new Error(`Expected ${expected}, and got: ${message && textOf(message).slice(0, 500)}\n${this.errors}`);
  }

  command(name: string, options: Options, expected: RegExp): Promise<Message> {
    return this.answer({ ...this.at, kind: 'command', name, options }, expected);
  }

  upload(text: string, expected = /Uploaded/): Promise<Message> {
    return this.command('content upload', { file: file('content.yaml', text) }, expected);
  }

  async keystroke(name: string, options: Options, focused: string): Promise<void> {
    const action = { ...this.at, kind: 'command', name, options: { ...options, [focused]: '' }, focused } as const;
    const { choices } = await this.sandbox.act(action).answered;
    if (!choices?.length) throw new Error(`/${name} suggested no ${focused}. ${this.errors}`);
  }

  /** Presses the button with this label, or picks the first line of the menu with this placeholder. */
  use({ id: messageId, components }: Message, label: RegExp, expected: RegExp): Promise<Message> {
    const control = components
      .flatMap((row) => row.components)
      .find((each) => label.test((each.type === 2 ? each.label : each.placeholder) ?? ''));
    if (!control?.custom_id) throw new Error(`There is no control ${label}.`);
    const values = control.type === 3 ? control.options.slice(0, 1).map(({ value }) => value) : undefined;
    const { custom_id: customId, type: componentType } = control;
    return this.answer({ ...this.at, kind: 'control', messageId, customId, componentType, values }, expected);
  }

  /** Resolves once the captains have stopped and every post is sent. */
  async quiet(): Promise<void> {
    const isBusy = async (): Promise<number> =>
      (await this.db.game.count({ where: { dueAt: { lte: Date.now() } } })) +
      (await this.db.post.count({ where: { status: 'pending' } }));
    await until(async () => this.errors.length > 0 || !(await isBusy()));
    if (this.errors.length > 0) throw new Error(this.errors.join(''));
  }

  async close(): Promise<void> {
    await this.bot?.stop();
    await this.db.$disconnect();
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true });
  }
}
