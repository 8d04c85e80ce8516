import { setTimeout as sleep } from 'node:timers/promises';
import type { Action } from '../../src/sandbox/actions.ts';
import type { Answer } from '../../src/sandbox/interactions.ts';
import type { Message, Seat } from '../../src/sandbox/model.ts';
import type { OptionValue } from '../../src/sandbox/slash.ts';
import type { Stage } from './stage.ts';

const RETRY_MS = 300;
/** A game is stuck once one step has taken this long, and an outbox once no post has come for this long. */
export const STUCK_MS = 180_000;

/** A message's first button with this label, or of this control. */
export function buttonOf(
  message: Message | null | undefined,
  name: string,
): { custom_id?: string; url?: string } | undefined {
  return message?.components
    .flatMap((row) => row.components.filter((part) => part.type === 2))
    .find(({ label, custom_id }) => label === name || custom_id?.startsWith(`${name}:`));
}

/** Asks until an answer comes. */
export async function insist<Value>(ask: () => Promise<Value | null | undefined>): Promise<Value> {
  for (const end = Date.now() + STUCK_MS; Date.now() < end; await sleep(RETRY_MS)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`No answer came to ${ask}`);
}

/** The people at one game, in a channel of their own. They try again when no answer comes. */
export abstract class Party {
  id = 0;
  channelId: string;
  readonly players: Seat[];
  /** Orders, results or games that took effect twice, beside what the posts show. */
  doneTwice = 0;

  constructor(
    readonly stage: Stage,
    readonly serverId: string,
    size: number,
  ) {
    const { world } = stage.sandbox;
    this.channelId = world.addChannel(serverId, 'battles').id;
    this.players = Array.from({ length: size }, (_, seat) => world.addSeat(`Player ${seat + 1}`));
  }

  /** How many orders a reply has shown as given. */
  abstract get ordersAcknowledged(): number;
  /** Opens the game and starts it, before any fault. */
  abstract open(): Promise<void>;
  /** The name of the open step, or null once the game is over. */
  abstract step(): Promise<string | null>;
  /** One try at all that the open step needs. */
  protected abstract attempt(): Promise<void>;
  /** The acknowledged orders that left no trace. `diceOf` gives the button that opens a step's dice. */
  abstract lost(diceOf: (step: string) => string | undefined): Promise<string[]>;

  /** Plays the open step to its end. */
  async playStep(): Promise<void> {
    const step = await this.step();
    for (const end = Date.now() + STUCK_MS; step !== null && (await this.step()) === step; await sleep(RETRY_MS)) {
      if (Date.now() > end) throw new Error(`Game ${this.id} is stuck in ${step}.`);
      await this.attempt();
    }
  }

  action(seat: number, name: string, options: Record<string, OptionValue> = {}): Action {
    const game: typeof options = this.id ? { game: String(this.id) } : {};
    const seatId = (this.players[seat] as Seat).id;
    return { kind: 'command', seatId, channelId: this.channelId, name, options: { ...game, ...options } };
  }

  command(seat: number, name: string, options?: Record<string, OptionValue>): Promise<Message | null> {
    return this.stage.ask(this.action(seat, name, options));
  }

  async press(seat: number, message: Message | null | undefined, name: string): Promise<Answer | null> {
    const customId = buttonOf(message, name)?.custom_id;
    if (!message || !customId) return null;
    const { seatId, channelId } = this.action(seat, name);
    return this.stage.answer({ kind: 'control', seatId, channelId, messageId: message.id, customId, componentType: 2 });
  }

  protected async openWith(name: string, options: Record<string, OptionValue>): Promise<void> {
    const opened = await this.command(0, name, options);
    this.id = Number(/Game (\d+) is open/.exec(opened?.content ?? '')?.[1]);
    if (!this.id) throw new Error(`No game was opened: ${opened?.content}`);
  }
}
