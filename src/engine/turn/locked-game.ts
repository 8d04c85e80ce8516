import type { Dice } from '../../lib/dice/dice.ts';
import { secretDice } from '../../lib/dice/secret.ts';
import { type Run, witnessed } from '../../lib/dice/witnessed.ts';
import type { Format } from '../../lib/format.ts';
import { grouped } from '../../lib/grouped.ts';
import { opensStep, type Viewer } from '../../lib/rule-set.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { followPauses } from '../absence/standstill.ts';
import { isPart } from '../children/child.ts';
import { keepChildren } from '../children/keep.ts';
import { keepTimer } from '../clock/timer.ts';
import { noteFirstHolders, recordResult } from '../club/results.ts';
import { type GameKind, type GameRow, isPlayedByHand, kindOf } from '../game.ts';
import { NEWS_FORMAT, type News } from '../outbox/news.ts';
import { Refused, unlessRefused } from '../refused.ts';
import type { Service } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import { lastSnapshot } from '../store/games/log.ts';
import type { Seat } from '../store/games/rows.ts';
import { saveGame } from '../store/games/save.ts';
import { markLeavers } from '../store/people/onlookers.ts';
import { saveRevisions } from '../store/revisions.ts';
import { decodeState, encodeState, readState } from '../store/states.ts';
import { isUnattended, playOn } from './captains.ts';
import { nextDue, startClocks } from './clocks.ts';
import { Log } from './log.ts';
import { briefNews, stepNews } from './news.ts';

/** A game that goes through more steps than a turn has, and still asks nobody, is playing itself. */
const MOST_IDLE_STEPS = 5;

/** A locked game, inside its transaction. Every change to a game under way, in every rule set, passes through here. */
export class LockedGame<State = unknown, Input = unknown, Event = unknown, View = unknown> {
  /** The game as it was locked. */
  readonly before: GameRow;
  /** A copy, to change in place. `save` writes what differs. */
  readonly game: GameRow;
  /** As stored, by seat. */
  private readonly drafts: (string | null)[];
  readonly log: Log;
  readonly now: Date;
  private readonly events: Event[] = [];
  private readonly told: News[] = [];
  /** Seats whose next go starts a new clock, even if they are awaited already. */
  readonly restarted = new Set<number>();

  constructor(
    readonly tx: Transaction,
    readonly kind: GameKind<State, Input, Event, View>,
    locked: GameRow,
    readonly service: Service,
    public state: State,
  ) {
    this.now = service.now();
    this.before = locked;
    this.log = new Log(locked.entries);
    this.drafts = locked.seats.map(({ seat }) => locked.drafts?.[seat] ?? null);
    this.game = { ...locked, seats: locked.seats.map((seat) => ({ ...seat })) };
  }

  /** A game under way, from its locked row. */
  static async open<State, Input, Event, View>(
    tx: Transaction,
    kind: GameKind<State, Input, Event, View>,
    locked: GameRow,
    service: Service,
  ): Promise<LockedGame<State, Input, Event, View>> {
    return new LockedGame(tx, kind, locked, service, await readState(tx, kind.rules, locked.state));
  }

  get dice(): Dice {
    return secretDice(this.game.secret);
  }

  view(viewer: Viewer): View {
    return this.kind.rules.view(this.state, viewer);
  }

  seat(seat: number): Seat {
    const row = this.game.seats[seat];
    if (row) return row;
    throw new Refused('no-seat', `Game ${this.game.id} has no such seat.`);
  }

  /** A seat's draft, if it has one. Naming the game's `format` gives the draft its type. */
  draft<Draft>(seat: number, format = this.kind.drafts?.format as Format<Draft> | undefined): Draft | null {
    const stored = this.drafts[seat];
    return stored && format ? format.decode(stored) : null;
  }

  keepDraft(seat: number, draft: unknown): void {
    const format = this.kind.drafts?.format;
    this.drafts[seat] = format && draft !== null ? format.encode(draft) : null;
  }

  /** The people who are still in the game, and play their own seats. */
  players(): Seat[] {
    return this.kind.rules
      .inPlay(this.state)
      .flatMap((seat) => this.game.seats[seat] ?? [])
      .filter(isPlayedByHand);
  }

  /** One of its children, locked after it in the same transaction. A new one is given its opening state. */
  async child(locked: GameRow, opening?: unknown): Promise<LockedGame> {
    const { tx, service } = this;
    const kind = kindOf(service, locked);
    return new LockedGame(tx, kind, locked, service, opening ?? (await readState(tx, kind.rules, locked.state)));
  }

  /** Logs the opening state. */
  begin(): void {
    noteFirstHolders(this.game);
    this.log.add(this, { opensStep: true });
    if (this.game.parentId === null || !isUnattended(this)) this.log.heard = this.game.entries;
  }

  /** Applies an input and logs it, or throws its refusal. A GM's ruling comes with its act. */
  submit(input: Input, act?: Act): Event[] {
    const { rules } = this.kind;
    const before = this.state;
    if (!isUnattended(this)) this.log.heard = this.game.entries + 1;
    if (act) this.noteRuling(input);
    const { dice, runs } = witnessed(this.dice, this.game.reroll);
    const { state, events } = unlessRefused(rules.apply(this.state, input, dice));
    this.state = state;
    this.events.push(...events);
    this.log.add(this, { input, events, runs, act, opensStep: opensStep(rules, before, state) });
    return events;
  }

  private noteRuling(input: Input): void {
    const drafts = this.game.seats.map(({ seat }) => this.draft(seat));
    for (const [seat, draft] of (this.kind.drafts?.beforeRuling?.(this.state, input, drafts) ?? []).entries())
      if (draft !== drafts[seat]) this.keepDraft(seat, draft);
  }

  /** Logs a GM's act that leaves the state as it is. */
  note(act: Act, runs: Run[] = []): void {
    this.log.add(this, { act, runs, opensStep: false });
  }

  /** Goes back to the state that an earlier entry kept, as a new step. */
  async restore(entry: number, act: Act, fresh: boolean): Promise<void> {
    const { snapshot, reroll } = await lastSnapshot(this.tx, this.game.id, entry);
    this.state = await decodeState(this.tx, this.kind.rules, snapshot);
    for (const { seat } of this.game.seats) {
      const draft = this.draft(seat);
      if (draft !== null) this.keepDraft(seat, this.kind.drafts?.afterRollback?.(draft) ?? null);
    }
    this.game.reroll = fresh ? this.game.entries : reroll;
    this.game.motion = null;
    this.log.add(this, { act, opensStep: true });
    this.restartClocks();
  }

  /** News for the channel, posted before that of anything submitted. */
  tell(news: News): void {
    this.told.push(news);
  }

  /** Gives these seats or, with none named, all seats the whole time for their go. */
  restartClocks(seats: number[] = this.game.seats.map(({ seat }) => seat)): void {
    for (const seat of seats) this.restarted.add(seat);
  }

  /** A child's allies have their parent's threads, if any. */
  private noteTeams(): void {
    const { game, kind, state } = this;
    if (game.parentId !== null) return;
    for (const [name, team] of grouped(game.seats, ({ seat }) => kind.rules.teamOf?.(state, seat)))
      if (name !== undefined && team.length > 1) for (const row of team) row.team = team[0]?.seat ?? null;
  }

  /** Writes the state, the log, the seats and the news. `actor` is the seat whose player submitted something. */
  async save(actor?: number): Promise<void> {
    const { tx, game, before } = this;
    const { added } = this.log;
    const { rules } = this.kind;
    followPauses(this);
    this.noteTeams();
    const isCarriedOn = added.length === 0;
    const settled = await playOn(this);
    const isIdle = !settled && this.log.openings.length > MOST_IDLE_STEPS;
    if (isIdle && isCarriedOn) this.log.heard = before.entries;
    // An idle game calls nobody yet, so that whoever it stops for is called by a post.
    const awaited = isIdle ? [] : rules.awaited(this.state);
    await startClocks(this, awaited, actor);
    keepTimer(this);
    game.status = rules.isOver(this.state) ? 'over' : 'playing';
    const owesOutcome = game.status === 'over' && game.parentId !== null;
    game.dueAt = settled && !owesOutcome ? nextDue(game) : this.now.getTime();
    if (added.length > 0) game.state = encodeState(rules, this.state, this.log.revisions);

    await saveRevisions(tx, before, this.log.revisions);
    const played = isIdle || isUnattended(this) ? await briefNews(this) : stepNews(this, awaited);
    const result = game.status === 'over' ? await recordResult(this) : [];
    await this.write([...this.told, ...played, ...result]);
    // A part's seats are given out by its parent.
    if (!isPart(game)) await markLeavers(tx, before, game);
    await keepChildren(this, this.events);
  }

  /** Writes what has changed, and does nothing that follows from it. */
  write(told: News[] = []): Promise<void> {
    const additions = { added: this.log.added, news: told.map((item) => NEWS_FORMAT.encode(item)), now: this.now };
    return saveGame(this.tx, this.before, { ...this.game, drafts: this.drafts }, additions);
  }

  /** Whether anything has been submitted or told. */
  get isEventful(): boolean {
    return this.log.added.length + this.told.length > 0;
  }
}
