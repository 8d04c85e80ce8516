import { setImmediate } from 'node:timers/promises';
import type { Strength } from '../captain/captain.ts';
import { secretDice } from '../dice/secret.ts';
import type { Transaction } from './database.ts';
import {
  type GameKind,
  type GameRef,
  type GameRow,
  lockGame,
  requireSeat,
  requireStatus,
  requireStep,
} from './game.ts';
import type { Entry } from './generated/client.ts';
import { announce, type News } from './news.ts';
import { unlessRefused } from './refused.ts';
import { type Caller, once } from './service.ts';
import { decode, encode } from './stored.ts';
import { clockOf, deadlineFrom } from './time/clock.ts';

/** A locked game, inside its transaction. Every change of state in every rule set passes through here. */
export class Play<State, Input, Event, View> {
  private readonly added: Entry[] = [];
  private step: number;

  constructor(
    readonly tx: Transaction,
    readonly kind: GameKind<State, Input, Event, View>,
    readonly game: GameRow,
    readonly now: Date,
    public state: State = decode(kind.rules.schemas.state, game.state),
  ) {
    this.step = game.step;
  }

  view(seat: number): View {
    return this.kind.rules.view(this.state, seat);
  }

  /** Logs the opening state. */
  begin(): void {
    this.log(null, [], true);
  }

  /** Applies an input and logs it, or throws its refusal. */
  submit(input: Input): Event[] {
    const { rules } = this.kind;
    const before = rules.stepName(this.state);
    const { state, events } = unlessRefused(rules.apply(this.state, input, secretDice(this.game.secret)));
    this.state = state;
    this.log(input, events, rules.stepName(state) !== before || rules.isOver(state));
    return events;
  }

  private log(input: Input | null, events: Event[], opensStep: boolean): void {
    if (opensStep) this.step += 1;
    this.added.push({
      gameId: this.game.id,
      number: this.game.entries + this.added.length,
      step: this.step,
      rulesVersion: this.kind.rules.version,
      input: input === null ? null : encode(input),
      events: encode(events),
      snapshot: opensStep ? encode(this.state) : null,
      at: this.now,
    });
  }

  /** The next input that needs nobody: a computer's, or a player's that was settled beforehand. */
  private async unasked(): Promise<Input | null> {
    const { tx, kind, game } = this;
    for (const seat of kind.rules.awaited(this.state)) {
      const captain = game.seats[seat]?.captain as Strength | null;
      const input = captain
        ? kind.captain(this.view(seat), seat, captain, secretDice(game.secret))
        : await kind.unasked(tx, game.id, this.view(seat), seat);
      if (input !== null) return input;
    }
    return null;
  }

  /** Plays on until someone must be asked. */
  private async playOn(): Promise<void> {
    for (let input = await this.unasked(); input !== null; input = await this.unasked()) {
      this.submit(input);
      // Lets other interactions be acknowledged.
      await setImmediate();
    }
  }

  /** Writes the state, the log, who is awaited and the news, if anything was submitted. */
  async save(actor?: number): Promise<void> {
    if (this.added.length === 0) return;
    await this.playOn();
    const { tx, game, added, step, state } = this;
    const { rules } = this.kind;
    const gameId = game.id;
    const awaited = rules.awaited(state);
    const status = rules.isOver(state) ? 'over' : 'playing';
    await tx.game.updateMany({
      where: { id: gameId },
      data: { state: encode(state), status, step, entries: game.entries + added.length },
    });
    await tx.entry.createMany({ data: added });
    for (const { seat, awaited: was } of game.seats) {
      const is = awaited.includes(seat);
      // A player who takes back a commit is awaited again, and has the deadline that they had.
      const newGo = is && (step !== game.step || was === (seat === actor));
      const data = newGo ? { awaited: is, dueAt: deadlineFrom(clockOf(game), this.now) } : { awaited: is };
      if (newGo || is !== was) await tx.seat.updateMany({ where: { gameId, seat }, data });
    }
    if (status === 'over') await tx.draft.deleteMany({ where: { gameId } });
    await announce(tx, gameId, this.now, ...this.news(awaited));
  }

  /** A post for each step opened, or one if none was. Only the last says who is awaited. */
  private news(awaited: number[]): News[] {
    const { game, added, step } = this;
    const wasAwaited = (seat: number): boolean => game.seats.some((row) => row.seat === seat && row.awaited);
    const called = step === game.step ? awaited.filter((seat) => !wasAwaited(seat)) : awaited;
    const news: News[] = [];
    let from = game.entries;
    for (const { number } of added.filter((entry) => entry.snapshot !== null).slice(0, -1)) {
      news.push({ type: 'played', from, to: number, awaited: [], called: [] });
      from = number + 1;
    }
    return [...news, { type: 'played', from, to: game.entries + added.length - 1, awaited, called }];
  }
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
    const play = new Play(tx, kind, game, caller.service.now());
    const value = await work(play, seat, play.view(seat));
    await play.save(seat);
    return value;
  });
}
