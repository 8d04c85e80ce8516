import { setTimeout as sleep } from 'node:timers/promises';
import { decodeState } from '../../src/engine/store/states.ts';
import { hexBattle, stepName } from '../../src/games/hex/rules/rules.ts';
import type { Battle } from '../../src/games/hex/rules/state.ts';
import type { Action } from '../../src/sandbox/actions.ts';
import type { Message, Seat } from '../../src/sandbox/model.ts';
import type { OptionValue } from '../../src/sandbox/slash.ts';
import { textOf } from '../rig/text.ts';
import { type TracedOrder, tracedOrders } from './orders.ts';
import { type Stage, until } from './stage.ts';

const RETRY_MS = 300;
/** Long enough for a player's rate limit to pass. */
const RATE_WINDOW_MS = 60_000;
const FLEETS = ['Lane Patrol', 'Outriders'];

/** Two people at one battle. They try again when no answer comes, but never give an acknowledged order twice. */
export class Match {
  id = 0;
  channelId: string;
  readonly players: Seat[];
  /** The orders that a reply showed as drafted, by the name of their step. */
  readonly acknowledged = new Map<string, TracedOrder[]>();
  /** The interactions that gave a second receipt when they were repeated. */
  doneTwice = 0;
  private reply: Message | null = null;
  private readonly panels = new Map<string, Message>();

  constructor(
    readonly stage: Stage,
    readonly serverId: string,
  ) {
    const { world } = stage.sandbox;
    this.channelId = world.addChannel(serverId, 'battles').id;
    this.players = FLEETS.map((_, seat) => world.addSeat(`Player ${seat + 1}`));
  }

  action(seat: number, name: string, options: Record<string, OptionValue> = {}): Action {
    const game: typeof options = this.id ? { game: String(this.id) } : {};
    const seatId = (this.players[seat] as Seat).id;
    return { kind: 'command', seatId, channelId: this.channelId, name, options: { ...options, ...game } };
  }

  command(seat: number, name: string, options?: Record<string, OptionValue>): Promise<Message | null> {
    return this.stage.ask(this.action(seat, name, options));
  }

  /** Presses the first button of a control, if the message has one. */
  async press(seat: number, message: Message | null | undefined, control: string): Promise<Message | null> {
    const ids = message?.components.flatMap((row) => row.components.map((part) => part.custom_id ?? ''));
    const customId = ids?.find((id) => id.startsWith(`${control}:`));
    if (!message || !customId) return null;
    const { seatId, channelId } = this.action(seat, control);
    return this.stage.ask({ kind: 'control', seatId, channelId, messageId: message.id, customId, componentType: 2 });
  }

  /** What a report's button shows. Its post may have gone with its thread, so it is pressed from a private reply. */
  async dice(customId: string): Promise<string> {
    const seat = this.hasLeft(0) ? 1 : 0;
    const { seatId, channelId } = this.action(seat, 'dice');
    let shown = '';
    const read = async (): Promise<boolean> => {
      this.reply ??= await this.stage.ask({ kind: 'command', seatId, channelId, name: 'help', options: {} });
      const press = { kind: 'control', seatId, channelId, customId, componentType: 2 } as const;
      const page = this.reply && (await this.stage.ask({ ...press, messageId: this.reply.id }));
      shown = page ? textOf(page) : '';
      return shown.startsWith('🎲');
    };
    await until(read, RATE_WINDOW_MS, 1000);
    return shown;
  }

  async open(): Promise<void> {
    const opened = await this.command(0, 'battle new', { scenario: 'duel', fleet: FLEETS[0] ?? '', deadline: '1d' });
    this.id = Number(/Game (\d+) is open/.exec(opened?.content ?? '')?.[1]);
    if (!this.id) throw new Error(`No game was opened: ${opened?.content}`);
    await this.command(1, 'battle join', { fleet: FLEETS[1] ?? '' });
    await this.command(0, 'battle start');
  }

  async battle(): Promise<Battle> {
    const { state } = await this.stage.db.game.findUniqueOrThrow({ where: { id: this.id } });
    return decodeState(this.stage.db, hexBattle, state);
  }

  /** Brings the deadline of these seats forward. */
  async setDeadline(seats: number[], dueAt: number): Promise<void> {
    await this.stage.db.$transaction(async (tx) => {
      await tx.game.updateMany({ where: { id: this.id }, data: { dueAt } });
      await tx.seat.updateMany({ where: { gameId: this.id, seat: { in: seats } }, data: { dueAt } });
    });
  }

  hasLeft(seat: number): boolean {
    return this.stage.sandbox.world.get('seats', (this.players[seat] as Seat).id).leftServerIds.length > 0;
  }

  /** Drafts a seat's orders unless they have been acknowledged, and gives the panel that did so. */
  async draft(battle: Battle, seat: number): Promise<Message | undefined> {
    const step = stepName(battle);
    const key = `${step} ${seat}`;
    if (this.panels.has(key)) return this.panels.get(key);
    const orders = tracedOrders(hexBattle.view(battle, seat), seat);
    const lines = orders.map(({ line }) => line).join('; ');
    const panel = await this.command(seat, 'orders', lines ? { lines } : {});
    if (!panel || !textOf(panel).startsWith('### Your orders')) return undefined;
    this.acknowledged.set(step, [...(this.acknowledged.get(step) ?? []), ...orders]);
    this.panels.set(key, panel);
    return panel;
  }

  /** Commits, and gives the interaction if it got a receipt. */
  async commit(seat: number): Promise<Action | null> {
    const action = { ...this.action(seat, 'commit', { rest: true }), id: this.stage.sandbox.world.newId() };
    return (await this.stage.ask(action))?.content.startsWith('✅') ? action : null;
  }

  /** One try at a seat's go. */
  async go(battle: Battle, seat: number): Promise<void> {
    if (this.hasLeft(seat)) await this.setDeadline([seat], Date.now());
    else if (battle.step === 'deploy') await this.command(seat, 'battle deploy', { formation: 'line' });
    else if ((await this.draft(battle, seat)) && (await this.commit(seat))) return;
    await sleep(RETRY_MS);
  }

  async concede(): Promise<void> {
    const seat = this.hasLeft(0) ? 1 : 0;
    await this.press(seat, await this.command(seat, 'battle concede'), 'concede');
    await sleep(RETRY_MS);
  }
}
