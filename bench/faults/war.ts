import { readLog } from '../../src/engine/log/history.ts';
import { decodeState } from '../../src/engine/store/states.ts';
import { campaignRules } from '../../src/games/campaign/rules/rules.ts';
import type { Campaign } from '../../src/games/campaign/rules/state.ts';
import { textOf } from '../rig/text.ts';
import { buttonOf, insist, Party } from './party.ts';
import type { Stage } from './stage.ts';

/** Two people and two computers at a war whose battles the captains fight. Each turn's gift is as large as its number. */
export class WarParty extends Party {
  private readonly gifts: { seat: number; turn: number }[] = [];
  /** By turn and seat. */
  private readonly drafted = new Set<string>();

  constructor(
    stage: Stage,
    serverId: string,
    private readonly turns: number,
  ) {
    super(stage, serverId, 2);
  }

  get ordersAcknowledged(): number {
    return this.gifts.length;
  }

  async open(): Promise<void> {
    await this.openWith('campaign new', { players: 4, computers: 2, turns: this.turns, battles: 'captains' });
    await this.command(1, 'campaign join');
    await this.command(0, 'campaign start');
  }

  async step(): Promise<string | null> {
    const { result, turn } = await this.war();
    return result ? null : `Turn ${turn}`;
  }

  protected async attempt(): Promise<void> {
    const { turn } = await this.war();
    const rows = await this.stage.db.seat.findMany({ where: { gameId: this.id, awaited: true } });
    await Promise.all(
      rows.map(async ({ seat, userId }) => {
        const player = this.players.findIndex(({ id }) => id === userId);
        if (player < 0) return;
        if (!this.drafted.has(`${turn} ${seat}`)) await this.draft(player, seat, turn);
        this.drafted.add(`${turn} ${seat}`);
        await this.command(player, 'commit');
      }),
    );
  }

  /** A gift, if the treasury has anything to give, and then the suggested orders. */
  private async draft(player: number, seat: number, turn: number): Promise<void> {
    let panel = await insist(() => this.command(player, 'campaign orders'));
    const screen = (await insist(() => this.press(player, panel, 'Diplomacy'))).message;
    if (buttonOf(screen, 'war-gift-form')) {
      const { seatId, channelId } = this.action(player, 'gift');
      const modal = await insist(async () => (await this.press(player, screen, 'war-gift-form'))?.modal);
      const fields = { credits: String(turn) };
      panel = await insist(() => this.stage.ask({ kind: 'submit', seatId, channelId, modal, fields }));
      if (new RegExp(`Give \\w+ ${turn} credit`).test(textOf(panel))) this.gifts.push({ seat, turn });
    }
    await this.press(player, panel, 'Suggest');
  }

  async lost(): Promise<string[]> {
    const events = (await readLog(this.stage.db, campaignRules, this.id)).flatMap((entry) => entry.events);
    const count = (type: string): number => events.filter((event) => event.type === type).length;
    const opened = await this.stage.db.game.count({ where: { parentId: this.id } });
    this.doneTwice = Math.max(0, opened - count('met')) + Math.max(0, count('decided') - count('met'));
    return this.gifts
      .filter(
        ({ seat, turn }) => !events.some((each) => each.type === 'gave' && each.seat === seat && each.cost === turn),
      )
      .map(({ seat, turn }) => `War ${this.id}, turn ${turn}: the gift of seat ${seat}`);
  }

  private async war(): Promise<Campaign> {
    const { state } = await this.stage.db.game.findUniqueOrThrow({ where: { id: this.id } });
    return decodeState(this.stage.db, campaignRules, state);
  }
}
