import type { Delivery } from '../service/outbox.ts';
import type { Service } from '../service/service.ts';
import { battlePost } from './battle/posts.ts';
import type { Message } from './message.ts';

const WRITERS: Record<string, (service: Service, delivery: Delivery) => Promise<Message>> = { battle: battlePost };

/** The public post for an item of news, written by its game's kind. */
export function postFor(service: Service, delivery: Delivery): Promise<Message> {
  const write = WRITERS[delivery.game.kind];
  if (!write) throw new Error(`No posts are written for a game of kind ${delivery.game.kind}`);
  return write(service, delivery);
}
