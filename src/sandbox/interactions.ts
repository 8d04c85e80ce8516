import { type Action, INTERACTION, sourceMessage, wireInteraction } from './actions.ts';
import { DiscordError, found, SeatError } from './errors.ts';
import type { Gateway } from './gateway.ts';
import { callbackBody, choicesBody, messageBody, modalBody, parseBody } from './limits.ts';
import { blankMessage, type Draft, editMessage, postMessage, wake } from './messages.ts';
import { type Choice, EPHEMERAL, LOADING, type Message, type Modal } from './model.ts';
import { wireMessage } from './wire.ts';
import type { World } from './world.ts';

/** What a seat got. With none of the three, the bot has only acknowledged. */
export interface Answer {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

export interface Exchange {
  id: string;
  token: string;
  /** The first response with something in it: after a defer, the edit or follow-up. Rejects past the deadline. */
  answered: Promise<Answer>;
}

interface Open {
  id: string;
  type: number;
  action: Action;
  began: number;
  sourceId?: string;
  originalId?: string;
  responded: boolean;
  acknowledge(): void;
  answer?(answer: Answer): void;
}

const TOKEN_PREFIX = 'interaction-';

function mayRespond({ type, sourceId }: Open, response: number): boolean {
  if (type === INTERACTION.autocomplete || response === 8) return type === INTERACTION.autocomplete && response === 8;
  if (response === 6 || response === 7) return sourceId !== undefined;
  return response !== 9 || type !== INTERACTION.submit;
}

/** The life of an interaction: three seconds for the first response, then fifteen minutes for the rest. */
export class Interactions {
  private readonly open = new Map<string, Open>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  begin(action: Action): Exchange {
    const payload = wireInteraction(this.world, action);
    const fresh = this.world.newId();
    const id = action.id ?? fresh;
    const token = TOKEN_PREFIX + fresh;
    const sourceId = sourceMessage(this.world, action)?.id;
    const open: Open = {
      id,
      type: payload.type,
      action,
      began: Date.now(),
      sourceId,
      responded: false,
      acknowledge: () => {},
    };
    const acknowledged = new Promise<void>((resolve, reject) => {
      const late = setTimeout(() => {
        this.open.delete(token);
        reject(new SeatError('The application did not respond.'));
      }, this.world.limits.acknowledgeMs).unref();
      open.acknowledge = () => {
        clearTimeout(late);
        resolve();
      };
    });
    const filled = new Promise<Answer>((resolve) => {
      open.answer = resolve;
    });
    const answered = acknowledged.then(() => filled);
    // A caller need not wait for the answer.
    answered.catch(() => {});
    this.forgetExpired();
    this.open.set(token, open);
    this.gateway.dispatch(
      'INTERACTION_CREATE',
      { ...payload, id, token },
      this.world.channels.get(action.channelId)?.serverId,
    );
    return { id, token, answered };
  }

  /** Takes the first response, and gives the body for `with_response`. */
  respond(id: string, token: string, body: unknown, files: Draft['files']): object {
    const open = this.open.get(token);
    if (open?.id !== id) throw new DiscordError('unknownInteraction');
    if (open.responded) throw new DiscordError('acknowledged');
    const { type, data = {} } = parseBody(callbackBody, body);
    if (!mayRespond(open, type))
      throw new DiscordError('invalid', `response type ${type} cannot answer interaction type ${open.type}`);
    const answer = this.firstAnswer(open, type, data, files);
    const { message } = answer;
    open.responded = true;
    open.originalId = message?.id ?? (type === 6 ? open.sourceId : undefined);
    open.acknowledge();
    if (type !== 5 && type !== 6) this.settle(open, answer);
    return {
      interaction: {
        id,
        type: open.type,
        response_message_id: message?.id,
        response_message_loading: type === 5,
        response_message_ephemeral: message?.onlyFor !== undefined,
      },
      resource: { type, message: message && wireMessage(this.world, message) },
    };
  }

  followUp(token: string, draft: Draft): Message {
    const open = this.webhook(token);
    const original = this.world.messages.get(open.originalId ?? '');
    // Straight after a defer, a follow-up fills in the waiting message, whatever its own flags.
    if (original && original.flags & LOADING) return this.edit(token, '@original', draft);
    const message = postMessage(this.world, this.blank(open, draft), draft);
    this.settle(open, { message });
    return message;
  }

  message(token: string, id: string): Message {
    const open = this.webhook(token);
    const message = this.world.messages.get(id === '@original' ? (open.originalId ?? '') : id);
    if (!message || (message.id !== open.originalId && message.cause?.id !== open.id))
      throw new DiscordError('unknownMessage');
    return message;
  }

  edit(token: string, id: string, draft: Draft): Message {
    const message = editMessage(this.world, this.message(token, id), draft);
    this.settle(this.webhook(token), { message });
    return message;
  }

  private firstAnswer(open: Open, type: number, data: unknown, files: Draft['files']): Answer {
    const world = this.world;
    if (type === 6) return {};
    if (type === 8) return parseBody(choicesBody, data);
    if (type === 9)
      return { modal: { ...parseBody(modalBody, data), channelId: open.action.channelId, messageId: open.sourceId } };
    const draft = { body: parseBody(messageBody, data), files };
    if (type === 4) return { message: postMessage(world, this.blank(open, draft), draft) };
    if (type === 7) {
      const source = found(world.messages.get(open.sourceId ?? ''), 'unknownMessage');
      return { message: editMessage(world, source, draft) };
    }
    if ((draft.body.flags ?? 0) & ~EPHEMERAL)
      throw new DiscordError('invalid', 'a defer takes only the ephemeral flag');
    const blank = this.blank(open, draft);
    const channel = found(world.channels.get(blank.channelId), 'unknownChannel');
    if (!blank.onlyFor) wake(world, channel);
    return { message: world.put('messages', { ...blank, flags: blank.flags | LOADING }) };
  }

  private blank({ id, type, action }: Open, { body }: Draft): Message {
    const flags = (body.flags ?? 0) & EPHEMERAL;
    const cause = { id, type, seatId: action.seatId, command: action.kind === 'command' ? action.name : undefined };
    return blankMessage(this.world, action.channelId, { flags, cause, onlyFor: flags ? action.seatId : undefined });
  }

  private settle(open: Open, answer: Answer): void {
    open.answer?.(answer);
    open.answer = undefined;
  }

  private webhook(token: string): Open {
    this.forgetExpired();
    const open = this.open.get(token);
    if (open?.responded) return open;
    throw new DiscordError(!open && token.startsWith(TOKEN_PREFIX) ? 'badToken' : 'unknownWebhook');
  }

  private forgetExpired(): void {
    for (const [token, { began }] of this.open) {
      if (Date.now() - began < this.world.limits.tokenMs) return;
      this.open.delete(token);
    }
  }
}
