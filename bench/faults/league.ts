import { decodeState } from '../../src/engine/store/states.ts';
import { LEAGUE } from '../../src/games/league/play/kind.ts';
import { type League, type LeagueFormat, undecided } from '../../src/games/league/rules/state.ts';
import { Party } from './party.ts';
import type { Stage } from './stage.ts';

const SIZE = 6;

/** A league of quick battles, in each of which Red concedes. */
export class LeagueParty extends Party {
  /** The numbers of the matches whose concession was answered. */
  private readonly conceded = new Set<number>();

  constructor(
    stage: Stage,
    serverId: string,
    private readonly format: LeagueFormat,
  ) {
    super(stage, serverId, SIZE);
  }

  get ordersAcknowledged(): number {
    return this.conceded.size;
  }

  async open(): Promise<void> {
    await this.openWith('league new', { name: 'Cup', format: this.format, game: 'quick' });
    for (let seat = 1; seat < SIZE; seat++) await this.command(seat, 'league join');
    await this.command(0, 'league start');
  }

  async step(): Promise<string | null> {
    const { stage, round } = await this.league();
    return stage === 'over' ? null : `Round ${round}`;
  }

  protected async attempt(): Promise<void> {
    const games = await this.stage.db.game.findMany({ where: { parentId: this.id, status: 'playing' } });
    for (const { number, seats } of undecided(await this.league())) {
      const game = games.find(({ childKey }) => childKey === number);
      if (!game || seats[1] === null || this.conceded.has(number)) continue;
      const asked = await this.command(seats[1], 'quick concede', { game: String(game.id) });
      if ((await this.press(seats[1], asked, 'Concede'))?.message) this.conceded.add(number);
    }
  }

  async lost(): Promise<string[]> {
    const { db } = this.stage;
    const matches = (await this.league()).matches.filter(({ seats }) => seats[1] !== null);
    const opened = await db.game.count({ where: { parentId: this.id } });
    const counted = await db.entry.count({ where: { gameId: this.id, input: { contains: '"played"' } } });
    this.doneTwice = Math.max(0, opened - matches.length) + Math.max(0, counted - matches.length);
    return matches
      .filter(({ result }) => result?.winner !== 0 || result.by !== 'play')
      .map(({ number }) => `League ${this.id}: the concession of match ${number}`);
  }

  private async league(): Promise<League> {
    const { state } = await this.stage.db.game.findUniqueOrThrow({ where: { id: this.id } });
    return decodeState(this.stage.db, LEAGUE.rules, state);
  }
}
