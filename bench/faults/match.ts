import { setTimeout as sleep } from 'node:timers/promises';
import { decodeState } from '../../src/engine/store/states.ts';
import { hexBattle, stepName } from '../../src/games/hex/rules/rules.ts';
import type { Battle } from '../../src/games/hex/rules/state.ts';
import type { BattleAct } from '../../src/games/hex/web/acts.ts';
import type { Action } from '../../src/sandbox/actions.ts';
import type { Message, Seat } from '../../src/sandbox/model.ts';
import { textOf } from '../rig/text.ts';
import { actOnBoard } from './board.ts';
import { type TracedOrder, tracedOrders } from './orders.ts';
import { buttonOf, Party } from './party.ts';
import { type Stage, until } from './stage.ts';

const RETRY_MS = 300;
/** Long enough for a player's rate limit to pass. */
const RATE_WINDOW_MS = 60_000;
const RED = 1;
const FLEETS = ['Lane Patrol', 'Outriders'];

/** Two people at a hex battle, who never give an acknowledged order twice. Red plays on the board, and Blue in chat. */
export class Match extends Party {
  /** The orders that were shown as drafted, by the name of their step. */
  private readonly acknowledged = new Map<string, TracedOrder[]>();
  private reply: Message | null = null;
  /** By step and seat. */
  private readonly drafted = new Set<string>();
  private link: URL | undefined;

  constructor(stage: Stage, serverId: string) {
    super(stage, serverId, FLEETS.length);
  }

  get ordersAcknowledged(): number {
    return [...this.acknowledged.values()].flat().length;
  }

  async step(): Promise<string | null> {
    const battle = await this.battle();
    return battle.result ? null : stepName(battle);
  }

  protected async attempt(): Promise<void> {
    const battle = await this.battle();
    await Promise.all(hexBattle.awaited(battle).map((seat) => this.go(battle, seat)));
  }

  async lost(diceOf: (step: string) => string | undefined): Promise<string[]> {
    const lost: string[] = [];
    for (const [step, orders] of this.acknowledged) {
      const button = diceOf(step);
      const report = button && orders.length > 0 ? await this.dice(button) : '';
      for (const { line, trace } of orders) if (!trace.test(report)) lost.push(`Game ${this.id}, ${step}: ${line}`);
    }
    return lost;
  }

  /** What a report's button shows. Its post may have gone with its thread, so it is pressed from a private reply. */
  private async dice(customId: string): Promise<string> {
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
    await this.openWith('battle new', { scenario: 'duel', fleet: FLEETS[0] ?? '', deadline: '1d' });
    await this.command(1, 'battle join', { fleet: FLEETS[1] ?? '' });
    await this.command(0, 'battle start');
    this.link = new URL(buttonOf(await this.command(RED, 'orders'), 'Open board')?.url ?? 'The panel has no link.');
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

  /** Drafts a seat's orders unless they have been acknowledged, and says whether they now have. */
  async draft(battle: Battle, seat: number): Promise<boolean> {
    const step = stepName(battle);
    const key = `${step} ${seat}`;
    const orders = tracedOrders(hexBattle.view(battle, seat), seat);
    if (orders.length === 0 || this.drafted.has(key)) return true;
    const lines = orders.map(({ line }) => line).join('; ');
    if (!(await (seat === RED ? this.onBoard(step, { type: 'lines', lines }) : this.panel(seat, { lines }))))
      return false;
    this.acknowledged.set(step, [...(this.acknowledged.get(step) ?? []), ...orders]);
    this.drafted.add(key);
    return true;
  }

  async panel(seat: number, options: { lines?: string } = {}): Promise<Message | null> {
    const panel = await this.command(seat, 'orders', options);
    return panel && textOf(panel).startsWith('### Your orders') ? panel : null;
  }

  private onBoard(step: string, act: BattleAct): Promise<boolean> {
    return actOnBoard(this.link as URL, step, act);
  }

  /** Commits, and gives the interaction if it got a receipt. */
  async commit(seat: number): Promise<Action | null> {
    const action = { ...this.action(seat, 'commit', { rest: true }), id: this.stage.sandbox.world.newId() };
    return (await this.stage.ask(action))?.content.startsWith('✅') ? action : null;
  }

  /** One try at a seat's go. */
  private async go(battle: Battle, seat: number): Promise<void> {
    if (this.hasLeft(seat)) await this.setDeadline([seat], Date.now());
    else if (battle.step === 'deploy') await this.command(seat, 'battle deploy', { formation: 'line' });
    else if (!(await this.draft(battle, seat))) return;
    else if (seat === RED) await this.onBoard(stepName(battle), { type: 'commit', extent: 'step', mayIdle: true });
    else await this.commit(seat);
  }

  async concede(): Promise<void> {
    const seat = this.hasLeft(0) ? 1 : 0;
    await this.press(seat, await this.command(seat, 'battle concede'), 'concede');
    await sleep(RETRY_MS);
  }
}
