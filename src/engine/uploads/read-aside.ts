import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { Refusal } from '../../lib/refusal.ts';
import { counted } from '../../lib/wording.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';

// The largest legal files take seconds to read, so all that users bring is read on another thread, one file at a time.

/** The thread ends when it has had nothing to read for this long, which gives its memory back. */
const IDLE_MS = 30_000;

/** A function, and the URL of the module that exports it under its own name. */
export interface Reader<Args extends unknown[], Value> {
  module: string;
  read(...args: Args): Value | Refusal | Promise<Value | Refusal>;
}

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
const inTurn = pLimit(1);
const waiting: Caller[] = [];

function endThread(): void {
  void thread?.terminate();
  thread = undefined;
}

async function ask<Value>(job: { module: string; name: string; args: unknown[] }): Promise<Value> {
  clearTimeout(idle);
  thread ??= new Worker(new URL('./thread.js', import.meta.url), { execArgv: [] });
  thread.ref();
  thread.postMessage(job);
  const [{ value, refusal }] = await once(thread, 'message').catch((error: unknown) => {
    endThread();
    throw error;
  });
  thread.unref();
  idle = setTimeout(endThread, IDLE_MS).unref();
  if (refusal) throw new Refused(refusal.code, refusal.message);
  return value;
}

function requireRoom({ service, serverId, userId }: Caller): void {
  const most = service.limits.files;
  if (waiting.filter((each) => each.userId === userId).length >= most.user)
    throw new Refused('files-waiting', `You have ${counted(most.user, 'file')} being read. Try again in a moment.`);
  if (waiting.filter((each) => each.serverId === serverId).length >= most.server)
    throw new Refused(
      'files-waiting',
      `This server has reached the limit of ${counted(most.server, 'file')} being read at once. Try again in a moment.`,
    );
}

/** Reads a file or a typed list, or throws its refusal. `args` is called at its turn, so little is held meanwhile. */
export async function readAside<Args extends unknown[], Value>(
  caller: Caller,
  reader: Reader<Args, Value>,
  args: () => NoInfer<Args> | Promise<NoInfer<Args>>,
): Promise<Value> {
  requireRoom(caller);
  waiting.push(caller);
  return inTurn(async () => ask<Value>({ module: reader.module, name: reader.read.name, args: await args() })).finally(
    () => waiting.shift(),
  );
}
