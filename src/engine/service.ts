import { type Edition, LATEST } from '../lib/edition.ts';
import type { Boards } from './board-links.ts';
import type { AnyKind } from './game.ts';
import type { Limits } from './limits.ts';
import { Refused } from './refused.ts';
import type { Database, Transaction } from './store/database.ts';
import { markHandled } from './store/handled.ts';
import type { Shards } from './store/shards.ts';
import type { Restore } from './store/upkeep/restores.ts';

/** What every use case works with. */
export interface Service {
  db: Database;
  /** Every kind of game that can be played. */
  games: AnyKind[];
  limits: Limits;
  /** Without this, there is one. */
  shards?: Shards;
  /** Without this, there have been none. */
  restores?: Restore[];
  /** That of new games on stock content. Without this, it is the latest. */
  edition?: Edition;
  /** Without this, there are none. */
  boards?: Boards;
  now(): Date;
  newSecret(): string;
  /** Called after each change, so that whatever delivers the outbox need not wait for its next look. */
  changed(): void;
}

/** Who is asking, and from where. */
export interface Caller {
  service: Service;
  serverId: string;
  channelId: string;
  inPrivateThread?: boolean;
  /** Whether this is a private thread that the bot is not in, which its permissions do not show. */
  isShutOut?(): Promise<boolean>;
  userId: string;
  /** What they are called in the server. */
  userName?: string;
  /** Has Discord's Manage Server permission. */
  managesServer: boolean;
  roleIds: string[];
  interactionId: string;
}

export function usualEdition({ service }: Pick<Caller, 'service'>): Edition {
  return service.edition ?? LATEST;
}

export async function transact<Value>(
  service: Service,
  work: (tx: Transaction) => Promise<Value>,
  queue?: string,
): Promise<Value> {
  const value = await service.db.atomically(work, queue);
  service.changed();
  return value;
}

/** A transaction that happens at most once for the caller's interaction. A server's take turns, so its limits hold. */
export function once<Value>(caller: Caller, work: (tx: Transaction) => Promise<Value>): Promise<Value> {
  const { service, interactionId } = caller;
  return transact(
    service,
    async (tx) => {
      if (!(await markHandled(tx, interactionId, service.now()))) throw new Refused('repeat', 'That was already done.');
      return work(tx);
    },
    caller.serverId,
  );
}
