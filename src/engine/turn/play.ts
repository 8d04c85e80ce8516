import { setImmediate } from 'node:timers/promises';
import { campaign } from '../../games/campaign/rules/rules.ts';
import type { Strength } from '../../games/hex/captain/captain.ts';
import type { Dice } from '../../lib/dice/dice.ts';
import { secretDice } from '../../lib/dice/secret.ts';
import { type Run, witnessed } from '../../lib/dice/witnessed.ts';
import { known } from '../../lib/rule-set.ts';
import type { Act } from '../../lib/rulings/act.ts';
import { wake } from '../absence/pauses.ts';
import { followPauses } from '../absence/standstill.ts';
import { clockOf } from '../clock/clock.ts';
import { changedHands, timersOf } from '../clock/go.ts';
import {
  type GameKind,
  type GameRef,
  type GameRow,
  isPlayedByHand,
  lockGame,
  requireSeat,
  requireStatus,
  requireStep,
} from '../game.ts';
import { announce, type News } from '../outbox/news.ts';
import { Refused, unlessRefused } from '../refused.ts';
import { type Caller, once } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import type { Entry, Game, Seat } from '../store/generated/client.ts';
import { profileOf } from '../store/people/profile.ts';
import { decodeState } from '../store/states.ts';
import { decode, encode } from '../store/stored.ts';

/** After this many inputs that needed nobody, the game is left for the timekeeper, so that others get a turn. */
const MOST_UNASKED = 40;
/** Nobody is waiting on a game between captains, so it gives way sooner. */
const MOST_UNATTENDED = 8;
/** A game that goes through more steps than a turn has, and still asks nobody, is playing itself. */
const MOST_IDLE_STEPS = 5;

function changes<Row extends object>(before: Row, now: Row): Partial<Row> {
  return Object.fromEntries(
    Object.entries(now).filter(([key, value]) => value !== before[key as keyof Row]),
  ) as Partial<Row>;
}

const isKept = ({ userId, vacant }: Seat): boolean => userId !== null || vacant;

/** Whether any seat in play is a person's, or is open to one. */
function isPeopled(seats: Seat[], inPlay: number[]): boolean {
  return seats.some((row) => inPlay.includes(row.seat) && isKept(row));
}

interface Logged<Input, Event> {
  input?: Input;
  events?: Event[];
  runs?: Run[];
  act?: Act;
  opensStep: boolean;
}

/** A locked game, inside its transaction. Every change to a game under way, in every rule set, passes through here. */
export class Play<State = unknown, Input = unknown, Event = unknown, View = unknown> {
  /** The game as it was locked. */
  private readonly before: GameRow;
  /** A copy, to change in place. `save` writes what differs. */
  readonly game: GameRow;
  private readonly added: Entry[] = [];
  private readonly events: Event[] = [];
  private readonly told: News[] = [];
  /** The added entries that opened a step. */
  private readonly openings: number[] = [];
  /** The first entry that the channel is to hear of as play. A GM's act has news of its own, or none. */
  private untold: number;
  /** The entries before this one are posted step by step. From here on, the game has played itself. */
  private heard: number;
  /** Seats whose next go starts a new clock, even if they are awaited already. */
  private readonly restarted = new Set<number>();

  constructor(
    readonly tx: Transaction,
    readonly kind: GameKind<State, Input, Event, View>,
    locked: GameRow,
    readonly now: Date,
    public state: State = decodeState(kind.rules.schemas.state, locked.state),
  ) {
    this.before = locked;
    this.untold = locked.entries;
    this.heard = locked.entries;
    this.game = { ...locked, seats: locked.seats.map((seat) => ({ ...seat })) };
  }

  get dice(): Dice {
    return secretDice(this.game.secret);
  }

  view(seat: number): View {
    return this.kind.rules.view(this.state, seat);
  }

  seat(seat: number): Seat {
    const row = this.game.seats[seat];
    if (row) return row;
    throw new Refused('no-seat', `Game ${this.game.id} has no such seat.`);
  }

  /** The people who are still in the game, and play their own seats. */
  players(): Seat[] {
    return this.kind.rules
      .inPlay(this.state)
      .flatMap((seat) => this.game.seats[seat] ?? [])
      .filter(isPlayedByHand);
  }

  /** Whether the game is left wholly to captains. One whose people have only stepped away waits, unless a war needs it. */
  private get isUnattended(): boolean {
    const { warId, seats } = this.game;
    if (warId !== null) return this.players().length === 0;
    return !isPeopled(seats, this.kind.rules.inPlay(this.state));
  }

  /** Logs the opening state. */
  begin(): void {
    this.log({ opensStep: true });
    if (this.game.warId === null || !this.isUnattended) this.heard = this.game.entries;
  }

  /** Applies an input and logs it, or throws its refusal. A GM's ruling comes with its act. */
  submit(input: Input, act?: Act): Event[] {
    const { rules } = this.kind;
    const before = rules.stepName(this.state);
    if (!this.isUnattended) this.heard = this.game.entries + 1;
    const { dice, runs } = witnessed(this.dice, this.game.reroll);
    const { state, events } = unlessRefused(rules.apply(this.state, input, dice));
    this.state = state;
    this.events.push(...events);
    this.log({ input, events, runs, act, opensStep: rules.stepName(state) !== before || rules.isOver(state) });
    return events;
  }

  /** Logs a GM's act that leaves the state as it is. */
  note(act: Act, runs: Run[] = []): void {
    this.log({ act, runs, opensStep: false });
  }

  /** Goes back to the state that an earlier entry kept, as a new step. */
  restore({ snapshot, reroll }: Pick<Entry, 'snapshot' | 'reroll'>, act: Act, fresh: boolean): void {
    this.state = decode(this.kind.rules.schemas.state, snapshot);
    this.game.reroll = fresh ? this.game.entries : reroll;
    this.log({ act, opensStep: true });
  }

  /** News for the channel, posted before that of anything submitted. */
  tell(news: News): void {
    this.told.push(news);
  }

  /** Gives these seats or, with none named, all seats the whole time for their go. */
  restartClocks(seats: number[] = this.game.seats.map(({ seat }) => seat)): void {
    for (const seat of seats) this.restarted.add(seat);
  }

  private isNews(events: Event[]): boolean {
    return known(this.kind.rules, events, 'public').some((event) => !this.kind.recordsAct?.(event));
  }

  private log({ input, events = [], runs = [], act, opensStep }: Logged<Input, Event>): void {
    const { game } = this;
    const number = game.entries++;
    if (act) this.heard = game.entries;
    if (opensStep) {
      game.step += 1;
      this.openings.push(number);
    } else if (act && !this.isNews(events) && number === this.untold) this.untold++;
    this.added.push({
      gameId: game.id,
      number,
      step: game.step,
      rulesVersion: this.kind.rules.version,
      input: input === undefined ? null : encode(input),
      events: encode(events),
      dice: runs.length > 0 ? encode(runs) : null,
      act: act ? encode(act) : null,
      reroll: game.reroll,
      snapshot: opensStep || (act && input !== undefined) ? encode(this.state) : null,
      at: this.now,
    });
  }

  /** The next input that needs nobody: a computer's, or a player's that was settled beforehand. */
  private async unasked(): Promise<Input | null> {
    const { tx, kind, game, dice } = this;
    if (game.pause === 'gm') return null;
    // The captain does not play out a game whose people have all stepped away, unless a war is waiting for it.
    if (game.warId === null && this.players().length === 0) {
      if (!this.isUnattended || kind.holdsCaptains?.(this.state)) return null;
    }
    for (const seat of kind.rules.awaited(this.state)) {
      const row = this.seat(seat);
      const view = this.view(seat);
      if (row.captain === null) {
        const input = await kind.unasked(tx, game.id, view, seat);
        if (input !== null) return input;
      } else if (isKept(row)) return kind.cover(tx, game.id, view, seat, dice);
      else return kind.captain(view, seat, row.captain as Strength, dice);
    }
    return null;
  }

  /** Plays on until someone must be asked, and says whether it got that far. */
  private async playOn(): Promise<boolean> {
    // The turn that opens such a battle does not wait for any of it.
    const most = !this.isUnattended ? MOST_UNASKED : this.before.entries > 0 ? MOST_UNATTENDED : 0;
    for (let played = 0; played < most; played++) {
      const input = await this.unasked();
      if (input === null) return true;
      this.submit(input);
      // Lets other interactions be acknowledged.
      await setImmediate();
    }
    return false;
  }

  /** Marks who is awaited, and starts the clock of each new go. */
  private async call(awaited: number[], actor?: number): Promise<void> {
    const { game } = this;
    for (const row of game.seats) {
      const was = this.before.seats[row.seat] as Seat;
      row.awaited = awaited.includes(row.seat);
      const isAfresh = game.step !== this.before.step || this.restarted.has(row.seat);
      // A player who takes back a commit is awaited again, in the go that they had.
      const isNew = isAfresh || (row.awaited && was.awaited === (row.seat === actor));
      if (!row.awaited || !isPlayedByHand(row))
        Object.assign(row, { noticeAt: null, remindAt: null }, isNew && { dueAt: null });
      else if (isNew || !was.awaited || changedHands(was, row)) {
        const go = { was, row, isNew, paused: game.pause !== null };
        Object.assign(row, timersOf(clockOf(game), await profileOf(this.tx, row.userId), this.now.getTime(), go));
      }
    }
  }

  /** When the timekeeper must next look at the game. */
  private nextDue(): number | null {
    const { seats, resumeAt, status } = this.game;
    const deadlines = seats
      .filter((row) => row.awaited && isPlayedByHand(row) && !row.overdue)
      .map(({ dueAt }) => dueAt);
    const times = [resumeAt, ...deadlines, ...seats.map(({ returnAt }) => returnAt)].filter((time) => time !== null);
    return status === 'playing' && times.length > 0 ? Math.min(...times) : null;
  }

  /** Writes the state, the log, the seats and the news. `actor` is the seat whose player submitted something. */
  async save(actor?: number): Promise<void> {
    const { tx, game, before, added } = this;
    const { rules } = this.kind;
    const gameId = game.id;
    followPauses(this);
    const isCarriedOn = added.length === 0;
    const settled = await this.playOn();
    const isIdle = !settled && this.openings.length > MOST_IDLE_STEPS;
    if (isIdle && isCarriedOn) this.heard = before.entries;
    // An idle game calls nobody yet, so that whoever it stops for is called by a post.
    const awaited = isIdle ? [] : rules.awaited(this.state);
    await this.call(awaited, actor);
    game.status = rules.isOver(this.state) ? 'over' : 'playing';
    const owesResult = game.status === 'over' && game.warId !== null;
    game.dueAt = settled && !owesResult ? this.nextDue() : this.now.getTime();
    if (added.length > 0) game.state = encode(this.state);

    const { seats, ...row } = game;
    await tx.game.updateMany({ where: { id: gameId }, data: changes<Game>(before, row) });
    for (const [seat, now] of seats.entries()) {
      const data = changes(before.seats[seat] as Seat, now);
      if (Object.keys(data).length > 0) await tx.seat.updateMany({ where: { gameId, seat }, data });
    }
    // Prisma compiles every `createMany` afresh, which takes longer than a few `create`s.
    for (const data of added) await tx.entry.create({ data, select: { number: true } });
    if (game.status === 'over') await tx.draft.deleteMany({ where: { gameId } });
    const played = isIdle || this.isUnattended ? await this.briefNews() : this.news(awaited);
    await announce(tx, gameId, this.now, ...this.told, ...played);
    await this.kind.saved?.(tx, game, this.state, this.events, this.now);
  }

  /** Whether anything has been submitted or told. */
  get isEventful(): boolean {
    return this.added.length + this.told.length > 0;
  }

  /** Of what a game plays by itself, the channel hears only the end, or that it is held for the GM. */
  private async briefNews(): Promise<News[]> {
    const { game, before, heard } = this;
    const news = heard > before.entries ? this.news([], heard) : [];
    const stops = game.status === 'over' || this.kind.isHeld?.(this.state);
    if (!stops) return news.length > 0 ? [...news, { type: 'plays-on', captains: this.isUnattended }] : [];
    if (heard === game.entries || (await this.isUnwatched())) return news;
    const from = Math.max(heard, (this.openings.at(-2) ?? -1) + 1);
    return [...news, { type: 'played', from, to: game.entries - 1, awaited: [], called: [] }];
  }

  /** A battle that has never had a post, in a war that is itself left to captains. */
  private async isUnwatched(): Promise<boolean> {
    const { warId, lastPost } = this.game;
    if (warId === null || lastPost > 0) return false;
    const war = await this.tx.game.findFirstOrThrow({ where: { id: warId }, select: { state: true, seats: true } });
    return !isPeopled(war.seats, campaign.inPlay(decodeState(campaign.schemas.state, war.state)));
  }

  /** A post for each step resolved before entry `end`, or one if none was. Only the last says who is awaited. */
  private news(awaited: number[], end = this.game.entries): News[] {
    const { game, before, added } = this;
    const called = game.step === before.step ? awaited.filter((seat) => !before.seats[seat]?.awaited) : awaited;
    // A ruling can pass the go to another seat, which must then be called.
    if (this.untold >= end && called.length === 0) return [];
    // Inputs with no events, which open no step and call nobody, leave nothing to tell.
    if (game.step === before.step && called.length === 0 && added.every(({ events }) => events === encode([])))
      return [];
    const news: News[] = [];
    let from = this.untold;
    for (const number of this.openings.filter((opening) => opening > 0 && opening < end).slice(0, -1)) {
      news.push({ type: 'played', from, to: number, awaited: [], called: [] });
      from = number + 1;
    }
    return [...news, { type: 'played', from, to: end - 1, awaited, called }];
  }
}

/** A player who plays is not missing, and wakes a game that was paused for want of them. */
function attend(play: Play, seat: number): void {
  const { game } = play;
  if (game.pause === 'gm')
    throw new Refused(
      'paused',
      `The GM has paused game ${game.id}. You can draft orders, and commit them once it resumes.`,
    );
  play.seat(seat).misses = 0;
  wake(game, play.now.getTime());
}

/** Runs `work` for the caller's seat in a game under way, and saves what it submitted. */
export function playSeat<State, Input, Event, View, Value>(
  caller: Caller,
  kind: GameKind<State, Input, Event, View>,
  ref: GameRef,
  work: (play: Play<State, Input, Event, View>, seat: number, view: View) => Promise<Value>,
): Promise<Value> {
  return once(caller, async (tx) => {
    const game = await lockGame(tx, { id: ref.id, serverId: caller.serverId, kind: kind.id });
    const seat = requireSeat(game, caller.userId);
    requireStatus(game, 'playing');
    requireStep(game, ref);
    if (game.seats[seat]?.captain)
      throw new Refused('away', 'The captain has your seat while you are away. Take it back with /away back.');
    const play = new Play(tx, kind, game, caller.service.now());
    const value = await work(play, seat, play.view(seat));
    if (play.isEventful) {
      attend(play, seat);
      await play.save(seat);
    }
    return value;
  });
}
